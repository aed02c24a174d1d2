package dev.chromecdp.plugin.crawl;

import dev.chromecdp.addressing.Document;
import dev.chromecdp.addressing.Element;
import dev.chromecdp.addressing.PageScript;
import dev.chromecdp.core.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * What a page gave for a schema.
 *
 * @param rows each has every field, with null for one that was not found
 */
record Extraction(
    List<ObjectNode> rows, List<String> strategies, List<String> missing, List<String> mistakes) {
  private static final PageScript SCRIPT = PageScript.of(Extraction.class, "sources.js");
  private static final String STRUCTURE = "css-heuristic";
  private static final int MOST_MISTAKES = 20;

  /** {@code scope} narrows the search of the page's structure, and is empty for the whole page. */
  static Extraction of(Document document, List<Element> scope, Schema schema, boolean multiple) {
    List<Object> arguments = new ArrayList<>();
    arguments.add(
        schema.fields().stream()
            .map(
                field ->
                    Json.object(
                        "key",
                        Field.key(field.name()),
                        "keys",
                        field.keys(),
                        "kind",
                        field.kind(),
                        "many",
                        field.many()))
            .toList());
    arguments.add(multiple);
    arguments.addAll(scope);
    JsonNode found =
        document
            .page()
            .documents()
            .seeingAll(false, () -> document.call(SCRIPT, "sources", arguments.toArray()));
    Map<String, Things> declared = new LinkedHashMap<>();
    declared.put("json-ld", new Things(found.path("linked")));
    declared.put("microdata", new Things(found.path("microdata")));
    Things none = new Things(Json.tree(List.of()));
    char decimal = found.path("decimal").asString().charAt(0);
    List<Source> structure =
        found
            .path("structure")
            .valueStream()
            .map(row -> new Source(STRUCTURE, none, row, decimal))
            .toList();
    if (multiple) {
      return list(schema, scope.isEmpty() ? declared : Map.of(), structure);
    }
    List<Source> sources = new ArrayList<>();
    declared.forEach(
        (name, things) ->
            things
                .subject(schema.fields())
                .ifPresent(thing -> sources.add(new Source(name, things, thing, '.'))));
    sources.add(new Source("opengraph", none, found.path("meta"), '.'));
    sources.addAll(structure);
    declared.forEach(
        (name, things) ->
            things
                .backdrop(schema.fields())
                .ifPresent(thing -> sources.add(new Source(name, things, thing, '.'))));
    return fill(schema, List.of(sources));
  }

  /** Of all the lists that the page has, the one that fills the most cells. */
  private static Extraction list(
      Schema schema, Map<String, Things> declared, List<Source> structure) {
    List<List<Source>> lists = new ArrayList<>();
    declared.forEach(
        (name, things) ->
            things
                .lists()
                .forEach(
                    list ->
                        lists.add(
                            list.stream()
                                .map(thing -> new Source(name, things, thing, '.'))
                                .toList())));
    lists.add(structure);
    Extraction best =
        lists.stream()
            .filter(list -> !list.isEmpty())
            .map(list -> fill(schema, list.stream().map(List::of).toList()))
            .reduce(fill(schema, List.of()), (a, b) -> b.cells() > a.cells() ? b : a);
    return new Extraction(
        best.rows.stream().filter(row -> !row.valueStream().allMatch(JsonNode::isNull)).toList(),
        best.strategies,
        best.missing,
        best.mistakes);
  }

  /** A row from each list of sources, of which the first to have a field gives it. */
  private static Extraction fill(Schema schema, List<List<Source>> sourcesOfRows) {
    List<ObjectNode> rows = new ArrayList<>();
    Set<String> strategies = new LinkedHashSet<>();
    List<String> missing = new ArrayList<>(schema.names());
    List<String> mistakes = new ArrayList<>();
    for (List<Source> sources : sourcesOfRows) {
      ObjectNode row = Json.tree(Map.of()).asObject();
      schema.names().forEach(row::putNull);
      for (Source source : sources) {
        for (Field field : schema.fields()) {
          if (!row.hasNonNull(field.name())) {
            source
                .value(field, mistakes::add)
                .ifPresent(
                    value -> {
                      row.set(field.name(), Json.tree(value));
                      strategies.add(source.strategy());
                      missing.remove(field.name());
                    });
          }
        }
      }
      rows.add(row);
    }
    return new Extraction(
        rows,
        List.copyOf(strategies),
        missing,
        mistakes.stream().distinct().limit(MOST_MISTAKES).toList());
  }

  private long cells() {
    return rows.stream().flatMap(JsonNode::valueStream).filter(cell -> !cell.isNull()).count();
  }

  /** The fields of a result. */
  Map<String, Object> fields(boolean multiple) {
    Map<String, Object> fields =
        multiple
            ? Json.object("items", rows, "count", rows.size())
            : Json.object(
                "data",
                rows.getFirst(),
                "fields_found",
                cells(),
                "fields_total",
                rows.getFirst().size());
    fields.putAll(
        Json.object(
            "strategies", strategies,
            "fields_missing", missing.isEmpty() ? null : missing,
            "validation_errors", mistakes.isEmpty() ? null : mistakes));
    return fields;
  }
}
