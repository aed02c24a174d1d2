package dev.chromecdp.addressing.input;

import dev.chromecdp.core.Text;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells a page that reformatted a value from one that changed it. */
public final class Fidelity {
  private static final Pattern AROUND_NUMBERS = Pattern.compile("[\\s\\p{Z}\\p{Sc}%'’]");
  private static final Pattern POINTED =
      Pattern.compile(
          "[-+]?(\\d{1,3}(,\\d{2,3}){0,20},\\d{3}|\\d{1,60}|(?=\\.\\d))(\\.\\d{0,60})?");
  private static final Pattern COMMAED =
      Pattern.compile("[-+]?(\\d{1,3}(\\.\\d{3}){1,20}|\\d{1,60})(,\\d{1,60})?");
  private static final Pattern CODE = Pattern.compile("[\\d()./+-]+|(?=.*\\d)[a-z\\d-]+");
  private static final Pattern SPACING = Pattern.compile("[\\s\\p{Z}\\u200B\\uFEFF]");
  private static final Pattern PUNCTUATION = Pattern.compile("[\\p{P}\\p{Sc}+]");

  private static final Pattern EMPTY_MASK = Pattern.compile("(?=.*_)[\\p{P}+]+");

  /** What a mask writes by itself: a country's calling code, or a unit beside a number. */
  private static final Pattern FIXED =
      Pattern.compile(
          "^\\+\\d{1,3}(?=[ (])|^\\p{Lu}{3}\\p{Z}(?=-?\\d)|(?<=\\d)\\p{Z}[\\p{L}°²³/]{1,4}$");

  private static final Pattern FIGURES = Pattern.compile("[\\d\\p{Z}().,/-]*+");

  private Fidelity() {}

  /**
   * Whether {@code held} is {@code wanted}, but for spacing, case, grouping and what a mask writes
   * around figures. Numbers compare by value.
   */
  public static boolean same(String wanted, String held) {
    return alike(wanted, held)
        || (FIGURES.matcher(wanted).matches()
            && alike(wanted, FIXED.matcher(held).replaceFirst("")));
  }

  /**
   * Whether {@code held} could be {@code wanted} in the page's own words, as "Mar 9" is of a date.
   * It is not if it is empty, cut short or another number.
   */
  static boolean restates(String wanted, String held) {
    return !wanted.isEmpty()
        && !unspaced(wanted).startsWith(unspaced(held))
        && (readings(wanted).isEmpty() || readings(held).isEmpty())
        && (readings(held).isEmpty() || wanted.chars().anyMatch(Character::isDigit));
  }

  private static boolean alike(String wanted, String held) {
    String a = unspaced(wanted);
    String b = unspaced(held);
    if (a.equals(b) || (a.isEmpty() && EMPTY_MASK.matcher(b).matches())) {
      return true;
    }
    List<BigDecimal> meant = readings(wanted);
    List<BigDecimal> shown = readings(held);
    if (!meant.isEmpty()
        && (!shown.isEmpty() || meant.getFirst().signum() < 0 || meant.getFirst().scale() > 0)) {
      // "1,500" is not one and a half, unless three decimals were given.
      boolean thousands = shown.size() == 2 && held.contains(",") && meant.getFirst().scale() < 3;
      return shown.stream()
          .limit(thousands ? 1 : 2)
          .anyMatch(number -> number.compareTo(meant.getFirst()) == 0);
    }
    String letters = PUNCTUATION.matcher(a).replaceAll("");
    if (letters.chars().noneMatch(Character::isDigit)
        || !letters.equals(PUNCTUATION.matcher(b).replaceAll(""))) {
      return false;
    }
    // A page may add marks to a code, or drop those that group it, but not move them: 1/12 is not
    // 11/2.
    boolean regrouped = cuts(b).isEmpty() || cuts(held).containsAll(cuts(a));
    return isSubsequence(a, b) || (CODE.matcher(a).matches() && regrouped);
  }

  /** Whether a part that is in view could be how the whole begins. Both are {@link #unspaced}. */
  static boolean beginAlike(String whole, String part) {
    int length = Math.min(part.length() / 2, 400);
    return length > 0 && whole.regionMatches(0, part, 0, length);
  }

  /** After how many letters and digits each gap comes. */
  private static Set<Integer> cuts(String text) {
    Set<Integer> cuts = new HashSet<>();
    int count = 0;
    for (int i = 0; i < text.length(); i++) {
      if (Character.isLetterOrDigit(text.charAt(i))) {
        count++;
      } else if (count > 0) {
        cuts.add(count);
      }
    }
    cuts.remove(count);
    return cuts;
  }

  /** The text without its spacing and its case. */
  static String unspaced(String text) {
    return Text.lower(
        Normalizer.normalize(SPACING.matcher(text).replaceAll(""), Normalizer.Form.NFC));
  }

  /** The numbers that a text could be: with a decimal point first, then with a decimal comma. */
  private static List<BigDecimal> readings(String text) {
    String digits = AROUND_NUMBERS.matcher(text).replaceAll("").replace('−', '-');
    List<BigDecimal> numbers = new ArrayList<>();
    if (POINTED.matcher(digits).matches()) {
      numbers.add(new BigDecimal(digits.replace(",", "")));
    }
    if (COMMAED.matcher(digits).matches()) {
      numbers.add(new BigDecimal(digits.replace(".", "").replace(',', '.')));
    }
    return numbers;
  }

  private static boolean isSubsequence(String part, String whole) {
    int found = 0;
    for (int i = 0; i < whole.length() && found < part.length(); i++) {
      found += whole.charAt(i) == part.charAt(found) ? 1 : 0;
    }
    return found == part.length();
  }
}
