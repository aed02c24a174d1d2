package dev.chromecdp.plugin.crawl;

import dev.chromecdp.core.Deadline;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Spaces out the requests of all workers, further when the site asks for that. */
final class Pace {
  private static final Duration LONGEST_WAIT = Duration.ofMinutes(5);
  private static final Duration LEAST_BACKOFF = Duration.ofMillis(250);
  private static final Duration MOST_BACKOFF = Duration.ofSeconds(30);

  private Duration usual;
  private Duration extra = Duration.ZERO;
  private Deadline free = Deadline.in(Duration.ZERO);

  Pace(Duration usual) {
    this.usual = usual;
  }

  /** Whether that is slower than before. */
  synchronized boolean atLeast(Duration gap) {
    boolean slower = gap.compareTo(usual) > 0;
    usual = slower ? gap : usual;
    return slower;
  }

  void awaitTurn() {
    for (Duration left = claim(); left.isPositive(); left = claim()) {
      Deadline.in(left).pause(left);
    }
  }

  /** Holds every worker back, and says for how long. Nothing if the site asks for too long. */
  synchronized Optional<Duration> backOff(String retryAfter) {
    extra =
        Collections.min(
            List.of(MOST_BACKOFF, Collections.max(List.of(LEAST_BACKOFF, extra.multipliedBy(2)))));
    Duration wait =
        Collections.max(List.of(asked(retryAfter.strip()), usual.plus(extra), free.remaining()));
    if (wait.compareTo(LONGEST_WAIT) > 0) {
      return Optional.empty();
    }
    free = Deadline.in(wait);
    return Optional.of(wait);
  }

  /** Each page that is served wins back some speed. */
  synchronized void served() {
    extra = extra.multipliedBy(9).dividedBy(10);
  }

  private synchronized Duration claim() {
    Duration left = free.remaining();
    if (left.isZero()) {
      free = Deadline.in(usual.plus(extra));
    }
    return left;
  }

  private static Duration asked(String retryAfter) {
    try {
      return retryAfter.matches("\\d{1,12}")
          ? Duration.ofSeconds(Long.parseLong(retryAfter))
          : Duration.between(
              Instant.now(),
              ZonedDateTime.parse(retryAfter, DateTimeFormatter.RFC_1123_DATE_TIME).toInstant());
    } catch (DateTimeParseException _) {
      return Duration.ZERO;
    }
  }
}
