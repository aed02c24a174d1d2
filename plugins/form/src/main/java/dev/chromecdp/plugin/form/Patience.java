package dev.chromecdp.plugin.form;

import dev.chromecdp.addressing.Outcome;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.input.Effects;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Failure;
import dev.chromecdp.targeting.Traffic;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Waits for something that may never come, until the page has stopped working on it. */
final class Patience {
  /** A page that polls its server, or shows a spinner for good, is never at rest. */
  private static final Duration LONGEST = Duration.ofSeconds(8);

  private static final Duration ANSWER_SHOWS = Duration.ofMillis(150);

  private final Page page;

  Patience(Page page) {
    this.page = page;
  }

  /**
   * Reads until a reading is {@code enough}, or has stayed the same for {@code quiet} with no
   * request under way. Gives the last reading, also when the command's time is nearly up.
   */
  <T> T read(Supplier<T> reading, Predicate<T> enough, Duration quiet, Predicate<T> busy) {
    Deadline limit =
        Deadline.in(
            Collections.min(
                List.of(LONGEST, page.deadline().remaining().multipliedBy(3).dividedBy(4))));
    Traffic traffic = page.tab().traffic();
    var last =
        new Object() {
          @Nullable T value;
          Deadline rest = Deadline.in(quiet);
        };
    long began = System.nanoTime();
    return page.until(
        "the field to answer",
        () -> {
          T now = reading.get();
          // A request that has been open since well before the input is not its answer.
          boolean recent = traffic.silence().minusSeconds(2).toNanos() < System.nanoTime() - began;
          boolean fetching =
              traffic.open() > 0 ? recent : traffic.silence().compareTo(ANSWER_SHOWS) < 0;
          if (!now.equals(last.value) || busy.test(now)) {
            last.rest = Deadline.in(quiet);
          }
          last.value = now;
          boolean over = enough.test(now) || limit.passed() || (last.rest.passed() && !fetching);
          return Outcome.when(over).map(_ -> now);
        });
  }

  <T> T read(Supplier<T> reading, Predicate<T> enough, Duration quiet) {
    return read(reading, enough, quiet, _ -> false);
  }

  /** Reads what followed an input. There is nothing to read if that sent the page away. */
  static <T> Optional<T> unlessLeft(Supplier<T> reading) {
    try {
      return Optional.of(reading.get());
    } catch (Failure failure) {
      if (Effects.isSequel(failure)) {
        return Optional.empty();
      }
      throw failure;
    }
  }
}
