package dev.chromecdp.core;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Masks valid JSON a token at a time, so that it stays valid and all else stays as it was. */
final class MaskedJson {
  /** Strings, and numbers that are long enough to be a secret by more than chance. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "(\"(?:[^\"\\\\]++|\\\\.)*+\")(?=(\\s*+:)?)|(?<![\\w.+-])\\d{%d,}+(?![\\w.])"
              .formatted(Needle.DISTINCT));

  /** The names of our own fields, which a weak password must not change. */
  private static final Pattern FIELD = Pattern.compile("\"[a-z_]{1,20}\"");

  private MaskedJson() {}

  static String of(String json) {
    StringBuilder shown = new StringBuilder();
    int copied = 0;
    for (Matcher token = TOKEN.matcher(json); token.find(); ) {
      String written = token.group();
      if (token.start(2) >= 0 && FIELD.matcher(written).matches()) {
        continue;
      }
      String value = token.start(1) < 0 ? written : unquoted(written);
      String masked = Masking.text(value);
      if (!masked.equals(value)) {
        shown.append(json, copied, token.start()).append(Json.write(masked));
        copied = token.end();
      }
    }
    return copied == 0 ? json : shown.append(json, copied, json.length()).toString();
  }

  private static String unquoted(String string) {
    return string.indexOf('\\') < 0
        ? string.substring(1, string.length() - 1)
        : Json.parse(string).asString();
  }
}
