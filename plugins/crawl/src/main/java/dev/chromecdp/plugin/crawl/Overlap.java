package dev.chromecdp.plugin.crawl;

import dev.chromecdp.core.Json;
import dev.chromecdp.verbs.Result;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A list that grows, or that slides as it scrolls, shows again what was read a page before. */
final class Overlap {
  private static final List<String> LISTS = List.of("items", "rows", "values");

  private List<JsonNode> before = List.of();

  /** The result without the entries with which the one before ended. */
  Result trim(Result result, boolean slides) {
    if (!(Json.tree(result) instanceof ObjectNode fields)) {
      return result;
    }
    String name = LISTS.stream().filter(each -> fields.path(each).isArray()).findFirst().orElse("");
    List<JsonNode> now = fields.path(name).valueStream().toList();
    int shared = shared(now, slides);
    before = now;
    if (shared == 0) {
      return result;
    }
    List<JsonNode> fresh = now.subList(shared, now.size());
    Map<String, Object> kept = new LinkedHashMap<>();
    fields.forEachEntry(kept::put);
    kept.put(name, fresh);
    kept.replace("count", fresh.size());
    return new Result.Fields(
        fresh.stream().map(Json::write).collect(Collectors.joining("\n")), true, kept);
  }

  /** After a click, only a list that has grown counts: two pages may well have a row in common. */
  private int shared(List<JsonNode> now, boolean slides) {
    int least = slides ? 1 : Math.max(1, before.size());
    for (int size = Math.min(before.size(), now.size() - (slides ? 0 : 1)); size >= least; size--) {
      if (before.subList(before.size() - size, before.size()).equals(now.subList(0, size))) {
        return size;
      }
    }
    return 0;
  }
}
