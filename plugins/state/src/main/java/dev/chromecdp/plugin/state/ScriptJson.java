package dev.chromecdp.plugin.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.TreeSet;
import tools.jackson.databind.JsonNode;

/** Compact JSON exactly as JavaScript prints it, which is what a context's hashes are taken of. */
final class ScriptJson {
  private static final String ESCAPED = "\"\\\b\f\n\r\t";
  private static final String ESCAPES = "\"\\bfnrt";

  private final StringBuilder text = new StringBuilder();
  private final boolean sorted;

  private ScriptJson(boolean sorted) {
    this.sorted = sorted;
  }

  /** With the keys in the order that they have. */
  static String of(JsonNode value) {
    return new ScriptJson(false).add(value).toString();
  }

  /** With the keys sorted at every depth. */
  static String sorted(JsonNode value) {
    return new ScriptJson(true).add(value).toString();
  }

  static String sha256(String text) {
    try {
      return HexFormat.of()
          .formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  private StringBuilder add(JsonNode value) {
    String comma = "";
    if (value.isObject()) {
      text.append('{');
      for (String key : sorted ? new TreeSet<>(value.propertyNames()) : value.propertyNames()) {
        text.append(comma);
        string(key).append(':');
        add(value.path(key));
        comma = ",";
      }
      return text.append('}');
    }
    if (value.isArray()) {
      text.append('[');
      for (JsonNode item : value) {
        text.append(comma);
        add(item);
        comma = ",";
      }
      return text.append(']');
    }
    return value.isString()
        ? string(value.asString())
        : text.append(value.isNumber() ? number(value.numberValue().doubleValue()) : value);
  }

  private StringBuilder string(String value) {
    text.append('"');
    value
        .codePoints()
        .forEach(
            c -> {
              int escape = ESCAPED.indexOf(c);
              if (escape >= 0) {
                text.append('\\').append(ESCAPES.charAt(escape));
              } else if (c < ' ' || Character.getType(c) == Character.SURROGATE) {
                text.append("\\u").append(HexFormat.of().toHexDigits((char) c));
              } else {
                text.appendCodePoint(c);
              }
            });
    return text.append('"');
  }

  private static String number(double value) {
    if (!Double.isFinite(value)) {
      return "null";
    }
    BigDecimal shortest = BigDecimal.valueOf(value).stripTrailingZeros();
    int exponent = shortest.precision() - shortest.scale() - 1;
    return exponent >= -6 && exponent < 21
        ? shortest.toPlainString()
        : shortest.movePointLeft(exponent).stripTrailingZeros().toPlainString()
            + (exponent < 0 ? "e" : "e+")
            + exponent;
  }
}
