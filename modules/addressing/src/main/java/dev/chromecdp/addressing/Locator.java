package dev.chromecdp.addressing;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Spelling;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Match;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/**
 * The composite locator of {@code --by locator}, checked and put in the form that composite.js
 * takes.
 *
 * @param frameChain a locator for each frame on the way in
 * @param texts every text in it, for the regexes among them to be judged
 */
record Locator(
    List<Map<String, Object>> frameChain, Map<String, Object> script, List<Wanted> texts) {
  private static final int LONGEST = 100_000;
  private static final Map<String, String> TEXT_PARTS =
      Map.of(
          "name",
          "name",
          "text",
          "text",
          "label",
          "label",
          "placeholder",
          "placeholder",
          "altText",
          "alt",
          "title",
          "title",
          "testId",
          "testid");
  private static final List<String> STRATEGY_KEYS =
      Stream.concat(Stream.of("role", "css"), TEXT_PARTS.keySet().stream().sorted()).toList();
  private static final List<String> OWN_KEYS =
      List.of(
          "frameChain", "descendants", "has", "exclude", "hasText", "hasNotText", "visible", "nth");

  /** Fails with a usage error that says where the mistake is. */
  static Locator parse(String text) {
    require(text.length() <= LONGEST, "the locator", "may have at most " + LONGEST + " characters");
    JsonNode json;
    try {
      json = Json.parse(text);
    } catch (JacksonException e) {
      throw mistake("the locator", "is not JSON: " + e.getOriginalMessage());
    }
    List<Wanted> texts = new ArrayList<>();
    Map<String, Object> script =
        Json.object(
            "start",
            strategy(json, "the locator", OWN_KEYS, texts),
            "descendants",
            strategies(json, "descendants", 16, texts));
    for (String key : OWN_KEYS.stream().filter(json::has).toList()) {
      JsonNode value = json.path(key);
      switch (key) {
        case "has", "exclude" -> script.put(key, strategy(value, key, List.of(), texts));
        case "hasText", "hasNotText" -> script.put(key, wanted(value, key, texts));
        case "visible" ->
            script.put(key, checked(value, value.isBoolean(), key, "must be true or false"));
        case "nth" ->
            script.put(
                key,
                checked(
                    value,
                    value.isInt() && value.asInt() >= -1000 && value.asInt() <= 1000,
                    key,
                    "must be a whole number from -1000 to 1000"));
        default -> {}
      }
    }
    return new Locator(
        strategies(json, "frameChain", 8, texts).stream()
            .map(frame -> Json.object("start", frame, "descendants", List.of()))
            .toList(),
        script,
        texts);
  }

  private static List<Map<String, Object>> strategies(
      JsonNode locator, String key, int most, List<Wanted> texts) {
    JsonNode list = locator.path(key);
    require(
        list.isMissingNode() || (list.isArray() && list.size() <= most),
        key,
        "must be a list of at most " + most);
    return list.valueStream()
        .map(each -> strategy(each, "an item of " + key, List.of(), texts))
        .toList();
  }

  private static Map<String, Object> strategy(
      JsonNode json, String where, List<String> otherKeys, List<Wanted> texts) {
    requireKeys(json, where, Stream.concat(STRATEGY_KEYS.stream(), otherKeys.stream()).toList());
    Map<String, Object> parts = new LinkedHashMap<>();
    for (String key : STRATEGY_KEYS.stream().filter(json::has).toList()) {
      if (TEXT_PARTS.containsKey(key)) {
        parts.put(TEXT_PARTS.get(key), wanted(json.path(key), key, texts));
      } else {
        String value = string(json.path(key), key, 2000);
        parts.put(key, key.equals("role") ? Selector.role(value) : value);
      }
    }
    require(!parts.isEmpty(), where, "needs one of " + String.join(", ", STRATEGY_KEYS));
    return parts;
  }

  private static Wanted wanted(JsonNode json, String where, List<Wanted> texts) {
    String match = json.path("match").isString() ? json.path("match").asString() : "";
    require(
        Set.of("exact", "substring", "regex").contains(match),
        where,
        "must be like {\"match\": \"exact\", \"value\": \"Save\"}, where match is exact, substring"
            + " or regex");
    if (match.equals("regex")) {
      requireKeys(json, where, List.of("match", "pattern", "flags"));
      String flags = json.has("flags") ? string(json.path("flags"), where + ".flags", 2) : "u";
      require(Set.of("i", "u", "iu").contains(flags), where + ".flags", "must be i, u or iu");
      texts.add(
          new Wanted(
              Match.REGEX,
              (flags.contains("i") ? "(?i)" : "")
                  + string(json.path("pattern"), where + ".pattern", 256)));
    } else {
      requireKeys(json, where, List.of("match", "value"));
      texts.add(
          new Wanted(
              match.equals("exact") ? Match.EXACT : Match.CONTAINS,
              string(json.path("value"), where + ".value", 2000)));
    }
    return texts.getLast();
  }

  private static void requireKeys(JsonNode json, String where, List<String> known) {
    require(json.isObject(), where, "must be an object");
    for (String key : json.propertyNames()) {
      if (!known.contains(key)) {
        throw Failure.usage(
            "%s has an unknown key %s".formatted(where, Text.mention(key)),
            Spelling.suggest(key, known, "use " + String.join(", ", known)));
      }
    }
  }

  private static String string(JsonNode json, String where, int most) {
    return checked(
            json,
            json.isString() && !json.asString().isBlank() && json.asString().length() <= most,
            where,
            "must be a text of 1 to %d characters".formatted(most))
        .asString();
  }

  private static JsonNode checked(JsonNode json, boolean right, String where, String rule) {
    require(right, where, rule);
    return json;
  }

  private static void require(boolean right, String where, String rule) {
    if (!right) {
      throw mistake(where, rule);
    }
  }

  private static Failure mistake(String where, String rule) {
    return Failure.usage(
        where + " " + rule,
        "write it like {\"role\": \"button\", \"name\": {\"match\": \"exact\", \"value\":"
            + " \"Save\"}}");
  }
}
