package dev.chromecdp.mcp.tools;

import static java.util.Objects.requireNonNull;

import dev.chromecdp.core.Bounds;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import dev.chromecdp.verbs.VerbInfo;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A group of verbs as a client sees it. Their grammars are read when it is first needed. */
final class Tool {
  static final String PREFIX = "chrome_cdp_";

  private final Group group;
  private final List<VerbInfo> verbs;
  private @Nullable List<Variant> variants;

  Tool(Group group, List<VerbInfo> verbs) {
    this.group = group;
    this.verbs = verbs;
  }

  Group group() {
    return group;
  }

  /** The verb that these arguments choose. A switch that is left out is off. */
  Variant chosen(JsonNode given) {
    List<Variant> left = variants();
    for (String key : left.getFirst().choice().keySet()) {
      List<Object> known = valuesOf(key, left);
      Object usual = known.size() == 1 ? known.getFirst() : known.contains(false) ? false : "";
      String wanted = given.hasNonNull(key) ? given.path(key).asString("") : usual.toString();
      left =
          left.stream()
              .filter(one -> wanted.equals(String.valueOf(one.choice().get(key))))
              .toList();
      if (left.isEmpty()) {
        throw Failure.usage(
            given.hasNonNull(key)
                ? "%s cannot be %s".formatted(key, Text.cut(Json.write(given.path(key)), 80))
                : "%s needs the argument %s".formatted(PREFIX + group.name(), key),
            "give one of " + known);
      }
    }
    return left.getFirst();
  }

  /** Its entry in a listing, with only the verbs that are offered. Nothing if there is none. */
  Optional<Map<String, Object>> listing(Predicate<Variant> offered, Bounds bounds) {
    List<Variant> open = variants().stream().filter(offered).toList();
    if (open.isEmpty()) {
      return Optional.empty();
    }
    Map<String, Object> properties = new LinkedHashMap<>();
    List<String> required = new ArrayList<>();
    for (String key : open.getFirst().choice().keySet()) {
      List<Object> values = valuesOf(key, open);
      if (values.getFirst() instanceof Boolean) {
        properties.put(key, Map.of("type", "boolean"));
      } else {
        properties.put(key, Json.object("type", "string", "enum", values));
        required.add(key);
      }
    }
    Map<String, Map<Variant, Argument>> uses = new LinkedHashMap<>();
    for (Variant variant : open) {
      variant
          .listed(bounds)
          .forEach(
              argument ->
                  uses.computeIfAbsent(argument.name(), _ -> new LinkedHashMap<>())
                      .put(variant, group.usual() ? Brevity.of(argument) : argument));
    }
    uses.forEach(
        (name, users) -> {
          Argument first = users.values().iterator().next();
          properties.putIfAbsent(name, first.schema(about(users, open.size())));
          if (users.size() == open.size() && users.values().stream().allMatch(Argument::required)) {
            required.add(name);
          }
        });
    return Optional.of(
        entry(
            group.name(),
            group.description(),
            properties,
            required,
            open.stream().allMatch(variant -> variant.verb().readOnly())));
  }

  static Map<String, Object> entry(
      String name,
      String description,
      Map<String, Object> properties,
      List<String> required,
      boolean readOnly) {
    properties.put(Workspaces.ARGUMENT, Map.of("type", "string"));
    return Json.object(
        "name",
        PREFIX + name,
        "description",
        description,
        "inputSchema",
        Json.object(
            "type",
            "object",
            "properties",
            properties,
            "required",
            required.isEmpty() ? null : required),
        "annotations",
        Json.object("readOnlyHint", readOnly, "destructiveHint", !readOnly));
  }

  /** An argument's description, which says whom it is for if that is only some of the verbs. */
  private String about(Map<Variant, Argument> users, int verbCount) {
    Argument first = users.values().iterator().next();
    boolean agreed = users.values().stream().map(Argument::description).distinct().count() == 1;
    String text = agreed ? first.description() : "";
    boolean own = !first.spec().hidden() && !first.name().equals("target");
    return users.size() == verbCount || !own
        ? text
        : users.keySet().stream()
                .map(variant -> String.valueOf(variant.choice().values().iterator().next()))
                .distinct()
                .collect(Collectors.joining(", ", "(", ")"))
            + (text.isEmpty() ? "" : " " + text);
  }

  private static List<Object> valuesOf(String key, List<Variant> among) {
    return among.stream().map(one -> requireNonNull(one.choice().get(key))).distinct().toList();
  }

  private synchronized List<Variant> variants() {
    if (variants == null) {
      variants =
          verbs.stream()
              .map(
                  verb ->
                      new Variant(
                          verb, requireNonNull(group.members().get(verb.name())), group.renames()))
              .toList();
    }
    return variants;
  }
}
