package dev.chromecdp.core.settings;

import static java.util.stream.Collectors.joining;

import dev.chromecdp.core.Durations;
import dev.chromecdp.core.Text;
import java.net.URI;
import java.time.Duration;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the values of flags and settings. Each throws IllegalArgumentException with a reason. */
public final class Values {
  private static final Pattern SESSION = Pattern.compile("[A-Za-z0-9._-]{1,64}");

  private Values() {}

  /** An enum constant as users spell it: {@code css-all}. */
  public static String spelling(Enum<?> constant) {
    return Text.lower(constant.name()).replace('_', '-');
  }

  public static <E extends Enum<?>> E choice(Class<E> type, String text) {
    for (E constant : type.getEnumConstants()) {
      if (spelling(constant).equalsIgnoreCase(text)) {
        return constant;
      }
    }
    throw new IllegalArgumentException("expected one of " + choices(type));
  }

  static String choices(Class<? extends Enum<?>> type) {
    return Stream.of(type.getEnumConstants()).map(Values::spelling).collect(joining(", "));
  }

  static boolean truth(String text) {
    return switch (Text.lower(text)) {
      case "1", "t", "true" -> true;
      case "0", "f", "false" -> false;
      default -> throw new IllegalArgumentException("expected true or false");
    };
  }

  public static int whole(String text, int least, int most) {
    if (text.matches("-?\\d{1,10}")
        && Long.parseLong(text) >= least
        && Long.parseLong(text) <= most) {
      return Integer.parseInt(text);
    }
    throw new IllegalArgumentException(
        most == Integer.MAX_VALUE
            ? "expected a whole number, %d or more".formatted(least)
            : "expected a whole number from %d to %d".formatted(least, most));
  }

  public static double number(String text) {
    if (!text.matches("[-+]?(\\d{1,9}\\.?\\d*|\\.\\d+)")) {
      throw new IllegalArgumentException("expected a number");
    }
    return Double.parseDouble(text);
  }

  static Duration timeout(String text) {
    Duration timeout = Durations.parse(text);
    if (timeout.isZero()) {
      throw new IllegalArgumentException(
          "expected more than 0; --no-wait makes a command fail fast");
    }
    return timeout;
  }

  /** Zero would abandon the prompt as soon as it was raised, so it stands for the default. */
  static Duration consentTimeout(String text) {
    Duration timeout = Durations.parseSigned(text);
    return Duration.ofMillis(
        timeout.isPositive() ? Math.clamp(timeout.toMillis(), 1_000, 600_000) : 120_000);
  }

  static String nonBlank(String text) {
    if (text.isBlank()) {
      throw new IllegalArgumentException("it is empty");
    }
    return text;
  }

  static String session(String text) {
    if (!SESSION.matcher(text).matches()) {
      throw new IllegalArgumentException(
          "expected 1 to 64 letters, digits, dots, dashes or underscores");
    }
    return text;
  }

  static URI endpoint(String text) {
    URI uri = URI.create(text);
    String scheme = Text.lower(String.valueOf(uri.getScheme()));
    if (scheme.equals("wss") || scheme.equals("https")) {
      throw new IllegalArgumentException(
          "TLS is not supported; forward the port (ssh -L) and give its ws:// or http:// address");
    }
    if (!(scheme.equals("ws") || scheme.equals("http"))
        || uri.getHost() == null
        || uri.getPort() > 65535) {
      throw new IllegalArgumentException(
          "expected http://host:port or ws://host:port/devtools/browser/<id>");
    }
    return URI.create(scheme + text.substring(scheme.length()));
  }
}
