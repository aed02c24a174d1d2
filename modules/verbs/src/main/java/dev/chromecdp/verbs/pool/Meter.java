package dev.chromecdp.verbs.pool;

import dev.chromecdp.core.Durations;
import java.time.Duration;
import java.util.Locale;

/** The progress bar of a run, with its rate and the time left. */
record Meter(String noun, long began) {
  private static final int WIDTH = 16;

  String line(int done, int total) {
    int filled = (int) ((long) WIDTH * done / Math.max(1, total));
    String bar =
        "[%s%s] %d/%d %ss"
            .formatted("#".repeat(filled), "-".repeat(WIDTH - filled), done, total, noun);
    if (done == 0) {
      return bar;
    }
    double rate = done * 1e9 / (System.nanoTime() - began);
    return String.format(
        Locale.ROOT,
        "%s, %.1f/%s, %s left",
        bar,
        rate < 1 ? rate * 60 : rate,
        rate < 1 ? "min" : "s",
        Durations.format(Duration.ofSeconds(Math.round((total - done) / rate))));
  }
}
