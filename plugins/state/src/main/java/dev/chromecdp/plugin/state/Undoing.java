package dev.chromecdp.plugin.state;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Failure;
import java.time.Duration;
import java.util.function.Consumer;

/**
 * Puts things back, with time of its own, even for a command that has run out or been cancelled.
 */
final class Undoing {
  private static final Duration LONGEST = Duration.ofSeconds(30);

  private Undoing() {}

  /** Gives whether it succeeded. */
  static boolean run(Consumer<Deadline> work) {
    boolean cancelled = Thread.interrupted();
    try {
      work.accept(Deadline.in(LONGEST));
      return true;
    } catch (Failure _) {
      return false;
    } finally {
      if (cancelled) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
