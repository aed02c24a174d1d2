package dev.chromecdp.plugin.console;

import java.util.Optional;
import java.util.function.Function;

/** A vital, with the published bounds of its ratings. */
enum Metric {
  LCP(Timeline::lcp, 2500, 4000),
  CLS(Timeline::cls, 0.1, 0.25),
  INP(Timeline::inp, 200, 500),
  FCP(Timeline::fcp, 1800, 3000),
  TTFB(Timeline::ttfb, 800, 1800);

  @SuppressWarnings("ImmutableEnumChecker") // A reference to a method holds no state.
  private final Function<Timeline, Optional<Double>> reading;

  private final double good;
  private final double poor;

  Metric(Function<Timeline, Optional<Double>> reading, double good, double poor) {
    this.reading = reading;
    this.good = good;
    this.poor = poor;
  }

  /** Whole milliseconds, or for CLS a score to four places. */
  Optional<Number> in(Timeline timeline) {
    return reading.apply(timeline).map(this::rounded);
  }

  boolean isTime() {
    return this != CLS;
  }

  String rating(Number value) {
    return value.doubleValue() <= good
        ? "good"
        : value.doubleValue() <= poor ? "needs-improvement" : "poor";
  }

  private Number rounded(double value) {
    if (isTime()) {
      return Math.round(value);
    }
    return Math.round(value * 1e4) / 1e4;
  }
}
