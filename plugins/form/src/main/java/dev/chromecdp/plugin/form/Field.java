package dev.chromecdp.plugin.form;

import dev.chromecdp.addressing.Element;
import dev.chromecdp.addressing.Finder;
import dev.chromecdp.addressing.Outcome;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.Selector;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.By;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * The field that an entry of {@code form} names.
 *
 * @param ref spares a second search, for as long as the field stays what it was
 */
record Field(Entry entry, Selector selector, Selector ref) {
  private record Reading(Selector selector, Finder.Matches matches) {
    boolean inSight() {
      return matches.first().getFirst().rank().compareTo(Finder.Rank.SHUT_OUT) < 0;
    }
  }

  /** A field that is hidden or disabled counts as found, since an earlier one may bring it out. */
  static Field find(Page page, Entry entry) {
    List<Selector> readings = entry.readings(page.settings());
    Map<Selector, Finder> finders = new LinkedHashMap<>();
    readings.forEach(reading -> finders.put(reading, new Finder(page, reading)));
    Finder given = new Finder(page, Selector.of(entry.label(), page.settings(), By.LABEL));
    return page.until(
        "the field " + Text.mention(entry.label()),
        () -> {
          Optional<Reading> best = bestReading(finders);
          return best.filter(
                  reading -> reading.matches.count() == 1 && reading.selector.nth() == null)
              .map(reading -> Outcome.ready(reading.matches.first().getFirst().element()))
              .orElseGet(
                  () -> best.map(reading -> finders.get(reading.selector)).orElse(given).only())
              .map(
                  element -> {
                    Control control = Control.of(element);
                    if (best.isEmpty()) {
                      throw control.isNo("a field", "name a field; use click for a button");
                    }
                    if (control.kind() == Control.Kind.TOGGLE) {
                      var _ = entry.checked();
                    }
                    Selector selector = best.get().selector;
                    return new Field(
                        entry,
                        selector,
                        best.get().inSight()
                            ? Selector.plain(element.describe().ref(), page.settings(), By.REF)
                            : selector);
                  });
        });
  }

  /** The first that names a field in sight, or else the first that names a hidden one. */
  private static Optional<Reading> bestReading(Map<Selector, Finder> finders) {
    Optional<Reading> hidden = Optional.empty();
    for (var each : finders.entrySet()) {
      Reading reading = new Reading(each.getKey(), each.getValue().matches(5));
      if (reading.matches.first().stream()
          .anyMatch(found -> Control.of(found.element()).kind() != Control.Kind.OTHER)) {
        if (reading.inSight()) {
          return Optional.of(reading);
        }
        hidden = hidden.or(() -> Optional.of(reading));
      }
    }
    return hidden;
  }

  /** As {@link Page#act}. */
  <T> T act(Page page, Function<Element, Outcome<T>> attempt) {
    try {
      return page.act(ref, attempt);
    } catch (Failure failure) {
      if (failure.code() != ErrorCode.STALE_REF) {
        throw failure;
      }
      return page.act(selector, attempt);
    }
  }
}
