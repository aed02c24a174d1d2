package dev.chromecdp.core;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One form of a secret, to be found in a text.
 *
 * @param letters it without its gaps, which pages regroup and forms write as a plus
 * @param ascii whether all but ASCII is a gap too, since a wrong character set garbles that
 */
record Needle(String letters, boolean ascii) {
  /** From this length on, a match is no coincidence. */
  static final int DISTINCT = 6;

  /** A picture in a data URL, which a chance match would spoil. */
  static final Pattern EMBEDDED = Pattern.compile(";base64,[A-Za-z0-9+/]{200,}+");

  private static final char CUT = '…';

  /** A cut may fall inside an escape. */
  private static final Pattern CUT_HERE = Pattern.compile("([%&\\\\][#\\w]{0,5})?" + CUT);

  /** The most characters that one is taken to be escaped to. */
  private static final int SWELLING = 20;

  /** Takes the offsets of a match. */
  interface Found {
    void at(int start, int end);
  }

  /**
   * The secret, its bytes as a URL's escapes give them, and what is left of each when the parts of
   * it that look like escapes have been undone.
   */
  static List<Needle> formsOf(String secret) {
    if (of(secret, false).letters.length() < Masking.SHORTEST) {
      return List.of();
    }
    List<Needle> forms = new ArrayList<>();
    for (String form : List.of(secret, new String(secret.getBytes(UTF_8), ISO_8859_1))) {
      forms.add(of(form, false));
      Spelled.layersUnder(form).forEach(layer -> forms.add(of(layer.text(), false)));
    }
    forms.removeIf(form -> form.letters.length() < Masking.SHORTEST);
    Needle bare = of(secret, true);
    if (bare.letters.length() >= DISTINCT && !bare.letters.equals(forms.getFirst().letters)) {
      forms.add(bare);
    }
    return forms;
  }

  private static Needle of(String form, boolean ascii) {
    StringBuilder letters = new StringBuilder();
    form.chars().filter(c -> !isGap((char) c, ascii)).forEach(c -> letters.append((char) c));
    return new Needle(letters.toString(), ascii);
  }

  /** How long a match can be. */
  int reach() {
    return letters.length() * SWELLING;
  }

  /** Finds it whole, its start before an ellipsis, and its end after one. */
  void find(String text, Found found) {
    char first = letters.charAt(0);
    for (int at = text.indexOf(first); at >= 0; at = text.indexOf(first, at + 1)) {
      int end = match(text, at, 0);
      if (end >= 0 && standsOut(text, at, end)) {
        found.at(at, end);
      }
    }
    for (int cut = text.indexOf(CUT); cut >= 0; cut = text.indexOf(CUT, cut + 1)) {
      for (int from = 1; from <= letters.length() - Masking.SHORTEST; from++) {
        int end = match(text, cut + 1, from);
        if (end >= 0) {
          found.at(cut + 1, end);
          break;
        }
      }
    }
  }

  /**
   * Where the letters from this one on end in the text, or are cut off; -1 if they are not there.
   */
  private int match(String text, int start, int from) {
    int at = start;
    for (int next = from; next < letters.length(); next++, at++) {
      while (at > start && at < text.length() && isGap(text.charAt(at), ascii)) {
        at++;
      }
      if (at == text.length() || text.charAt(at) != letters.charAt(next)) {
        if (next - from < Masking.SHORTEST) {
          return -1;
        }
        Matcher cut = CUT_HERE.matcher(text).region(at, text.length());
        return cut.lookingAt() ? cut.end() - 1 : -1;
      }
    }
    return at;
  }

  /** A short secret counts only as a word of its own, and a code not as part of a longer number. */
  private boolean standsOut(String text, int start, int end) {
    boolean figures = letters.chars().allMatch(Character::isDigit);
    if (letters.length() < DISTINCT) {
      return !(figures && end - start > letters.length())
          && !adjoins(text, start, end, Character::isLetterOrDigit, figures);
    }
    return !figures || letters.length() > 8 || !adjoins(text, start, end, Character::isDigit, true);
  }

  private static boolean adjoins(
      String text, int start, int end, IntPredicate kind, boolean acrossPoint) {
    IntPredicate is = at -> at >= 0 && at < text.length() && kind.test(text.charAt(at));
    IntPredicate digit = at -> is.test(at) && Character.isDigit(text.charAt(at));
    return is.test(start - 1)
        || is.test(end)
        || (acrossPoint && text.startsWith(".", start - 1) && digit.test(start - 2))
        || (acrossPoint && text.startsWith(".", end) && digit.test(end + 1));
  }

  private static boolean isGap(char c, boolean ascii) {
    return c == '+'
        || Character.isWhitespace(c)
        || Character.isSpaceChar(c)
        || (ascii && c > '~' && c != CUT);
  }

  /** So that it cannot reach a log. */
  @Override
  public String toString() {
    return Masking.MARK;
  }
}
