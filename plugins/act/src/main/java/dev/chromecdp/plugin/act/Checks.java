package dev.chromecdp.plugin.act;

import dev.chromecdp.core.Durations;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Settings;
import java.time.Duration;

/** What several verbs refuse. */
final class Checks {

  private Checks() {}

  /** Refuses pauses that the command's time could not hold. */
  static void fitsTimeout(Duration pauses, Settings settings) {
    if (pauses.compareTo(settings.timeout()) >= 0) {
      throw Failure.usage(
          "the pauses come to %s, and the command has %s"
              .formatted(Durations.format(pauses), Durations.format(settings.timeout())),
          "shorten them, or raise --timeout");
    }
  }

  /** Refuses a distance that is no number, or beyond any page. */
  static void distance(double right, double down) {
    if (!(Math.abs(right) < 1e9 && Math.abs(down) < 1e9)) {
      throw Failure.usage(
          "--dx and --dy must be numbers of pixels, less than a billion", "for example: --dy 400");
    }
  }
}
