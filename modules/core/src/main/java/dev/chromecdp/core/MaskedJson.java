package dev.chromecdp.core;

import java.util.regex.Pattern;

/** Masks valid JSON a token at a time, so that it stays valid and all else stays as it was. */
final class MaskedJson {
  /** The names of our own fields, which a weak password must not change. */
  private static final Pattern FIELD = Pattern.compile("\"[a-z_]{1,20}\"\\s*+:");

  private MaskedJson() {}

  static String of(String json) {
    StringBuilder shown = new StringBuilder();
    int copied = 0;
    for (int at = 0, end; at < json.length(); at = end) {
      end = endOfToken(json, at);
      boolean string = json.charAt(at) == '"';
      // A shorter number is the secret only by chance.
      if (string || (end - at >= Needle.DISTINCT && Character.isDigit(json.charAt(at)))) {
        String value = string ? unquoted(json.substring(at, end)) : json.substring(at, end);
        String masked = Masking.text(value);
        if (!masked.equals(value) && !FIELD.matcher(json).region(at, json.length()).lookingAt()) {
          shown.append(json, copied, at).append(Json.write(masked));
          copied = end;
        }
      }
    }
    return copied == 0 ? json : shown.append(json, copied, json.length()).toString();
  }

  /** A token is a string, a number, or any one character. */
  private static int endOfToken(String json, int start) {
    int at = start;
    if (json.charAt(start) == '"') {
      do {
        at += json.charAt(at) == '\\' ? 2 : 1;
      } while (json.charAt(at) != '"');
      return at + 1;
    }
    while (at < json.length() && "0123456789+-.eE".indexOf(json.charAt(at)) >= 0) {
      at++;
    }
    return Math.max(at, start + 1);
  }

  private static String unquoted(String string) {
    return string.indexOf('\\') < 0
        ? string.substring(1, string.length() - 1)
        : Json.parse(string).asString();
  }
}
