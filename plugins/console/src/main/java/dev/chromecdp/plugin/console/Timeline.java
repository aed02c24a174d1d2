package dev.chromecdp.plugin.console;

import static java.util.stream.Collectors.toMap;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The browser's measurements of one document, in milliseconds, and the vitals that follow from
 * them.
 *
 * @param activation when a document that was prerendered came into view, or 0
 * @param hidden when it was first out of view, after which a paint's time means nothing
 */
record Timeline(
    double age,
    double activation,
    @Nullable Double firstByte,
    @Nullable Double loaded,
    @Nullable Double hidden,
    @Nullable Double firstPaint,
    List<Paint> paints,
    List<Shift> shifts,
    List<Event> events,
    int interactions) {
  private static final int WINDOW_GAP = 1000;
  private static final int LONGEST_WINDOW = 5000;
  private static final int INTERACTIONS_FOR_AN_OUTLIER = 50;

  /** A paint is reported a little after it is made. */
  private static final int REPORTING = 150;

  /** A document that has drawn nothing by then is taken to be empty. */
  private static final int FIRST_PAINT = 800;

  record Paint(double at, @Nullable String element, @Nullable String url) {}

  record Shift(double at, double value, boolean expected) {}

  record Event(long interaction, double duration) {}

  /** Whether the paints of its loading have all been reported, or never will be. */
  boolean settled() {
    return hidden != null
        || (loaded != null && age - loaded > (paints.isEmpty() ? FIRST_PAINT : REPORTING));
  }

  Optional<Double> ttfb() {
    return Optional.ofNullable(firstByte).map(this::sinceShown);
  }

  Optional<Double> fcp() {
    return Optional.ofNullable(firstPaint).filter(this::seen).map(this::sinceShown);
  }

  Optional<Paint> largestPaint() {
    return paints.reversed().stream().filter(paint -> seen(paint.at())).findFirst();
  }

  Optional<Double> lcp() {
    return largestPaint().map(paint -> sinceShown(paint.at()));
  }

  /** The worst burst of shifts that no input explains. A page that drew nothing has no score. */
  Optional<Double> cls() {
    double worst = 0;
    double sum = 0;
    double first = Double.NEGATIVE_INFINITY;
    double last = first;
    for (Shift shift : shifts) {
      if (shift.expected()) {
        continue;
      }
      if (shift.at() - last >= WINDOW_GAP || shift.at() - first >= LONGEST_WINDOW) {
        sum = 0;
        first = shift.at();
      }
      last = shift.at();
      sum += shift.value();
      worst = Math.max(worst, sum);
    }
    return firstPaint == null ? Optional.empty() : Optional.of(worst);
  }

  /** The slowest interaction, leaving out one for every 50 that there were. */
  Optional<Double> inp() {
    List<Double> slowest =
        events.stream()
            .collect(toMap(Event::interaction, Event::duration, Math::max))
            .values()
            .stream()
            .sorted(Comparator.reverseOrder())
            .toList();
    return slowest.isEmpty()
        ? Optional.empty()
        : Optional.of(
            slowest.get(Math.min(slowest.size() - 1, interactions / INTERACTIONS_FOR_AN_OUTLIER)));
  }

  private boolean seen(double at) {
    return hidden == null || at < hidden;
  }

  private double sinceShown(double at) {
    return Math.max(0, at - activation);
  }
}
