package dev.chromecdp.plugin.crawl;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The things that a page describes for machines, in the shape of JSON-LD. */
final class Things {
  private static final Pattern FURNITURE =
      Pattern.compile("WebSite|BreadcrumbList|SiteNavigationElement|WP(Header|Footer|SideBar)");

  /** What is mostly there to say who made a page, and where it stands. */
  private static final Pattern BACKDROP =
      Pattern.compile("Organization|Corporation|Person|ImageObject|(Web|Item|Collection)Page");

  /** A seller's name is not the product's. */
  private static final Set<String> OWN =
      Set.of("name", "headline", "title", "description", "url", "image", "id", "type");

  private static final Set<String> OTHER_THINGS =
      Set.of(
          "isrelatedto",
          "issimilarto",
          "review",
          "comment",
          "itemlistelement",
          "ispartof",
          "breadcrumb",
          "haspart",
          "publisher",
          "context");
  private static final int DEEPEST = 4;
  private static final int MOST_SEARCHED = 500;

  private final List<JsonNode> all = new ArrayList<>();
  private final Map<String, JsonNode> byId = new HashMap<>();

  Things(JsonNode roots) {
    gather(roots);
  }

  /** What the page is about, with the best described first. */
  Optional<JsonNode> subject(List<Field> fields) {
    return fullest(all.stream().filter(thing -> !is(thing, BACKDROP)), fields);
  }

  Optional<JsonNode> backdrop(List<Field> fields) {
    return fullest(all.stream().filter(thing -> is(thing, BACKDROP)), fields);
  }

  /** The entries of each list, and the things of each type of which there are several. */
  List<List<JsonNode>> lists() {
    Map<String, List<JsonNode>> byType = new LinkedHashMap<>();
    List<List<JsonNode>> lists = new ArrayList<>();
    for (JsonNode thing : all) {
      byType.computeIfAbsent(thing.path("@type").toString(), _ -> new ArrayList<>()).add(thing);
      lists.add(
          each(thing.path("itemListElement"))
              .map(entry -> entry.path("item").isObject() ? resolved(entry.path("item")) : entry)
              .toList());
    }
    byType.values().stream().filter(same -> same.size() > 1).forEach(lists::add);
    return lists;
  }

  /** The field's value in the thing, or in the nearest of its parts, as {@code offers.price}. */
  Optional<JsonNode> find(JsonNode thing, Field field) {
    record Part(String key, JsonNode node, int depth) {}
    List<String> keys = field.keys();
    Map<String, JsonNode> found = new HashMap<>();
    Deque<Part> parts = new ArrayDeque<>(List.of(new Part("", thing, 0)));
    for (int searched = 0; searched < MOST_SEARCHED && !parts.isEmpty(); searched++) {
      Part part = parts.remove();
      for (Map.Entry<String, JsonNode> property : part.node().properties()) {
        String key = Field.key(property.getKey());
        JsonNode value = property.getValue();
        if (!isBlank(value)) {
          found.putIfAbsent(part.key() + key, value);
          if (!OWN.contains(key)) {
            found.putIfAbsent(key, value);
          }
        }
        if (part.depth() < DEEPEST && !OTHER_THINGS.contains(key)) {
          each(value)
              .filter(JsonNode::isObject)
              .limit(MOST_SEARCHED)
              .forEach(inner -> parts.add(new Part(key, inner, part.depth() + 1)));
        }
      }
    }
    return keys.stream().flatMap(key -> Stream.ofNullable(found.get(key))).findFirst();
  }

  /** A value's one or many members, with references followed. */
  Stream<JsonNode> each(JsonNode value) {
    return (value.isArray() ? value.valueStream() : Stream.of(value))
        .filter(member -> !isBlank(member))
        .map(this::resolved);
  }

  private Optional<JsonNode> fullest(Stream<JsonNode> things, List<Field> fields) {
    return things
        .map(
            thing ->
                Map.entry(
                    thing, fields.stream().filter(field -> find(thing, field).isPresent()).count()))
        .reduce((best, next) -> next.getValue() > best.getValue() ? next : best)
        .map(Map.Entry::getKey);
  }

  private void gather(JsonNode node) {
    if (node.isArray()) {
      node.forEach(this::gather);
    } else if (node.has("@graph")) {
      gather(node.path("@graph"));
    } else if (node.isObject()) {
      if (node.path("@id").isString() && node.size() > 1) {
        byId.putIfAbsent(node.path("@id").asString(), node);
      }
      if (!is(node, FURNITURE)) {
        all.add(node);
      }
      gather(node.path("mainEntity"));
    }
  }

  private JsonNode resolved(JsonNode node) {
    return node.size() == 1 && node.path("@id").isString()
        ? byId.getOrDefault(node.path("@id").asString(), node)
        : node;
  }

  private boolean is(JsonNode thing, Pattern types) {
    return each(thing.path("@type"))
        .anyMatch(
            type ->
                type.isString()
                    && types.matcher(type.asString().replaceFirst(".*[/:]", "")).matches());
  }

  private static boolean isBlank(JsonNode value) {
    return value.isString()
        ? value.asString().isBlank()
        : value.isEmpty() && !value.isNumber() && !value.isBoolean();
  }
}
