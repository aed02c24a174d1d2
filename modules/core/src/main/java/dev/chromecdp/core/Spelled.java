package dev.chromecdp.core;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A text with some layers of escapes undone, which knows where each character was written. */
final class Spelled {
  /** Layers of escapes that are looked through: JSON in a string in a form in a URL, and more. */
  static final int LAYERS = 8;

  private static final String ESCAPED = "\"'\\/nrt";
  private static final String MEANT = "\"'\\/\n\r\t";
  private static final Map<String, String> NAMED =
      Map.of("quot", "\"", "apos", "'", "amp", "&", "lt", "<", "gt", ">", "nbsp", "\u00A0");
  private static final Pattern ENTITY =
      Pattern.compile("&(?:(quot|apos|amp|lt|gt|nbsp)|#(\\d{1,6})|#[xX](\\p{XDigit}{1,5}));");

  private final String text;
  private final int[] origins;

  private Spelled(String text, int[] origins) {
    this.text = text;
    this.origins = origins;
  }

  static Spelled of(String original) {
    return new Spelled(original, IntStream.rangeClosed(0, original.length()).toArray());
  }

  /** The text with one layer undone, then two, for as long as that changes it. */
  static List<Spelled> layersUnder(String original) {
    List<Spelled> layers = new ArrayList<>();
    if (original.indexOf('%') >= 0 || original.indexOf('\\') >= 0 || original.indexOf('&') >= 0) {
      Spelled outer = of(original);
      while (layers.size() < LAYERS) {
        Spelled inner = outer.unescaped(new BitSet());
        if (inner.text.length() == outer.text.length()) {
          break;
        }
        layers.add(inner);
        outer = inner;
      }
    }
    return layers;
  }

  String text() {
    return text;
  }

  /** The offset in the original of this offset in {@link #text}. */
  int origin(int offset) {
    return origins[offset];
  }

  /**
   * Undoes one layer of JSON, URL and HTML escapes. What is {@code hidden} in the original becomes
   * stars, so that a quote inside a secret cannot be taken for structure.
   */
  Spelled unescaped(BitSet hidden) {
    StringBuilder plain = new StringBuilder(text.length());
    int[] places = new int[text.length() + 1];
    int at = 0;
    while (at < text.length()) {
      // An entity may spell both halves of a surrogate pair.
      places[plain.length()] = origins[at];
      places[plain.length() + 1] = origins[at];
      if (hidden.get(origins[at])) {
        plain.append('*');
        at++;
      } else {
        at += unescape(at, plain);
      }
    }
    places[plain.length()] = origins[at];
    return new Spelled(plain.toString(), places);
  }

  /** Appends the character that is spelled at this offset, and gives the spelling's length. */
  private int unescape(int at, StringBuilder plain) {
    char c = text.charAt(at);
    int end = c == '%' ? at + 3 : text.startsWith("\\u", at) ? at + 6 : -1;
    int digits = c == '%' ? at + 1 : at + 2;
    if (end > 0
        && end <= text.length()
        && text.substring(digits, end).chars().allMatch(HexFormat::isHexDigit)) {
      plain.append((char) HexFormat.fromHexDigits(text, digits, end));
      return end - at;
    }
    int escape = c == '\\' && at + 1 < text.length() ? ESCAPED.indexOf(text.charAt(at + 1)) : -1;
    if (escape >= 0) {
      plain.append(MEANT.charAt(escape));
      return 2;
    }
    Matcher entity = c == '&' ? ENTITY.matcher(text).region(at, text.length()) : null;
    if (entity != null && entity.lookingAt()) {
      plain.append(
          entity.start(1) >= 0
              ? NAMED.get(entity.group(1))
              : Character.toString(
                  entity.start(2) >= 0
                      ? Integer.parseInt(entity.group(2))
                      : Integer.parseInt(entity.group(3), 16)));
      return entity.end() - at;
    }
    plain.append(c);
    return 1;
  }
}
