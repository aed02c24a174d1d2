package dev.chromecdp.core;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Durations as users write them: one or more number-and-unit pairs, such as {@code 1m30s}. */
public final class Durations {
  private static final Pattern PAIR =
      Pattern.compile("\\G(\\d+\\.?\\d*|\\.\\d+)(ns|us|µs|ms|s|m|h)");
  private static final Duration LONGEST = Duration.ofDays(365);

  private Durations() {}

  /** Reads a duration that may be negative. */
  public static Duration parseSigned(String text) {
    return text.startsWith("-") ? parse(text.substring(1)).negated() : parse(text);
  }

  /** Reads a duration, or throws IllegalArgumentException with what is wrong with it. */
  public static Duration parse(String text) {
    if (text.equals("0")) {
      return Duration.ZERO;
    }
    BigDecimal nanos = BigDecimal.ZERO;
    int end = 0;
    for (Matcher pair = PAIR.matcher(text); pair.find(); end = pair.end()) {
      nanos = nanos.add(new BigDecimal(pair.group(1)).multiply(nanosIn(pair.group(2))));
    }
    if (end == 0 || end < text.length()) {
      throw new IllegalArgumentException(
          "expected a number with a unit, such as 500ms, 1.5s or 1m30s");
    }
    if (nanos.compareTo(BigDecimal.valueOf(LONGEST.toNanos())) > 0) {
      throw new IllegalArgumentException("the longest duration is " + LONGEST.toHours() + "h");
    }
    return Duration.ofNanos(nanos.longValue());
  }

  /** The usual spelling: 90 seconds is {@code 1m30s}, and half a second is {@code 500ms}. */
  public static String format(Duration duration) {
    long nanos = duration.toNanos();
    if (nanos > 0 && nanos < 1_000_000_000) {
      return count(nanos, nanos < 1_000 ? "ns" : nanos < 1_000_000 ? "µs" : "ms");
    }
    String hours = duration.toHours() > 0 ? duration.toHours() + "h" : "";
    String minutes = duration.toMinutes() > 0 ? duration.toMinutesPart() + "m" : "";
    return hours + minutes + count(nanos % 60_000_000_000L, "s");
  }

  private static String count(long nanos, String unit) {
    return BigDecimal.valueOf(nanos).divide(nanosIn(unit)).stripTrailingZeros().toPlainString()
        + unit;
  }

  private static BigDecimal nanosIn(String unit) {
    return BigDecimal.valueOf(
        switch (unit) {
          case "ns" -> 1L;
          case "us", "µs" -> 1_000L;
          case "ms" -> 1_000_000L;
          case "s" -> 1_000_000_000L;
          case "m" -> 60_000_000_000L;
          default -> 3_600_000_000_000L;
        });
  }
}
