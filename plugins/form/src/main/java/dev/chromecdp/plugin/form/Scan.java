package dev.chromecdp.plugin.form;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.chromecdp.addressing.Document;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.settings.Match;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;

/** Reads a list that draws its rows as they come into view, or fetches more at its end. */
record Scan(Document document, Popup popup) {
  private static final Duration MORE_ARRIVE = Duration.ofMillis(500);

  /** Its options, as far as one that no later one could beat. */
  List<Option> all(Choice choice) {
    Map<String, Option> seen = new LinkedHashMap<>();
    for (int from = 0; ; ) {
      document.page().deadline().check("the end of a long list; --filter would shorten it");
      JsonNode batch =
          document.call(
              Popup.SCRIPT, "scan", from, choice.match() == Match.REGEX ? null : choice.step());
      popup
          .real(Json.listOf(Option.class, batch.path("options")))
          .forEach(option -> keep(seen, option));
      List<Option> all = List.copyOf(seen.values());
      if (batch.has("next")) {
        from = batch.path("next").asInt();
      } else if (choice.isSettledBy(all) || !grows(all)) {
        return all;
      } else {
        from = requireNonNullElse(all.getLast().offset(), 0);
      }
    }
  }

  /** A row is seen again in the next page of the list, and not always at the same pixel. */
  private static void keep(Map<String, Option> seen, Option option) {
    Option known = seen.putIfAbsent(option.path(), option);
    int offset = requireNonNullElse(option.offset(), 0);
    if (known != null && Math.abs(requireNonNullElse(known.offset(), 0) - offset) > 200) {
      seen.putIfAbsent(option.path() + "\n", option);
    }
  }

  private boolean grows(List<Option> all) {
    Set<String> known = all.stream().map(Option::label).collect(toSet());
    Predicate<Popup.View> grown =
        view ->
            !view.loading()
                && view.options().stream().anyMatch(row -> !known.contains(row.label()));
    return !all.isEmpty()
        && grown.test(
            new Patience(document.page())
                .read(popup::look, grown, MORE_ARRIVE, Popup.View::loading));
  }
}
