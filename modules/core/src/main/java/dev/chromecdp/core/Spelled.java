package dev.chromecdp.core;

import java.util.BitSet;
import java.util.HexFormat;
import java.util.Map;
import java.util.stream.IntStream;

/** A text with some layers of escapes undone, which knows where each character was written. */
final class Spelled {
  private static final Map<String, Character> NAMED =
      Map.of(
          "\\\"", '"', "\\\\", '\\', "\\/", '/', "\\n", '\n', "\\r", '\r', "\\t", '\t', "&quot;",
          '"', "&#34;", '"', "&amp;", '&');

  private final String text;
  private final int[] origins;

  private Spelled(String text, int[] origins) {
    this.text = text;
    this.origins = origins;
  }

  static Spelled of(String original) {
    return new Spelled(original, IntStream.rangeClosed(0, original.length()).toArray());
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
      places[plain.length()] = origins[at];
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
    if (c == '\\' || c == '&') {
      for (Map.Entry<String, Character> escape : NAMED.entrySet()) {
        if (text.startsWith(escape.getKey(), at)) {
          plain.append(escape.getValue());
          return escape.getKey().length();
        }
      }
    }
    plain.append(c);
    return 1;
  }
}
