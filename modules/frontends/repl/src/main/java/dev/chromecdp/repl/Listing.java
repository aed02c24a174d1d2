package dev.chromecdp.repl;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** Finds the list in a result, and chooses its columns. */
final class Listing {
  /** The columns worth a terminal's width, by the name of the list. Other lists show them all. */
  private static final Map<String, List<String>> COLUMNS =
      Map.of(
          "matches", List.of("ref", "role", "name", "value", "context", "covered_by", "score"),
          "requests",
              List.of("status", "method", "url", "type", "duration_ms", "response_size", "error"));

  /** Their own form for people says it better. */
  private static final Set<String> PROSE =
      Set.of("messages", "frames", "fields", "browsers", "steps", "recipes");

  private Listing() {}

  /** {@code text} is the form for people. Where that has details under its lines, it is kept. */
  static Optional<Table> of(JsonNode result, List<String> text, String currentTab) {
    if (result.path("headers").isArray() && !result.path("rows").isEmpty()) {
      List<List<String>> rows = result.path("rows").valueStream().map(Listing::cells).toList();
      return Optional.of(
          new Table(cells(result.path("headers")), rows, notes(text, rows.size() + 1)));
    }
    List<Map.Entry<String, JsonNode>> lists =
        result.properties().stream().filter(field -> isList(field.getValue())).toList();
    if (lists.size() != 1
        || PROSE.contains(lists.getFirst().getKey())
        || result.has("changes")
        || text.stream().anyMatch(line -> line.startsWith(" "))) {
      return Optional.empty();
    }
    String name = lists.getFirst().getKey();
    List<JsonNode> items = lists.getFirst().getValue().valueStream().toList();
    if (name.equals("tabs")) {
      return Optional.of(
          new Table(
              List.of("tab", "id", "title", "url"),
              items.stream().map(tab -> tab(tab, currentTab)).toList(),
              List.of()));
    }
    List<String> columns =
        COLUMNS
            .getOrDefault(
                name,
                items.stream().flatMap(item -> item.propertyNames().stream()).distinct().toList())
            .stream()
            .filter(column -> items.stream().anyMatch(item -> !cell(item.path(column)).isEmpty()))
            .toList();
    return Optional.of(
        new Table(
            columns,
            items.stream()
                .map(item -> columns.stream().map(item::path).map(Listing::cell).toList())
                .toList(),
            notes(text, items.size())));
  }

  private static List<String> tab(JsonNode tab, String current) {
    String id = tab.path("id").asString();
    return List.of(
        "@" + cell(tab.path("idx")) + (id.equals(current) ? " *" : ""),
        id.substring(0, Math.min(8, id.length())),
        cell(tab.path("title")),
        cell(tab.path("url")));
  }

  /** What the text says after its line for each row, such as that there are more. */
  private static List<String> notes(List<String> text, int rows) {
    return text.stream().skip(rows).toList();
  }

  private static boolean isList(JsonNode node) {
    return node.isArray()
        && !node.isEmpty()
        && node.valueStream().allMatch(item -> item.isObject() && !item.isEmpty());
  }

  private static List<String> cells(JsonNode row) {
    return row.valueStream().map(Listing::cell).toList();
  }

  private static String cell(JsonNode value) {
    return value.isContainer() ? value.toString() : value.asString("");
  }
}
