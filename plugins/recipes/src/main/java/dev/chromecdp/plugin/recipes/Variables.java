package dev.chromecdp.plugin.recipes;

import dev.chromecdp.core.Environment;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Masking;
import dev.chromecdp.core.Spelling;
import dev.chromecdp.core.Written;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Fills in a playbook's {@code ${NAME}} and {@code ${SECRET:NAME}}. What a value holds is never
 * looked at.
 */
final class Variables {
  private static final String SECRET = "SECRET:";
  private static final Pattern MARK =
      Pattern.compile("\\$(\\$)?\\{((?:" + SECRET + ")?[\\p{L}_][\\p{L}\\p{N}_-]*)}");
  private static final int MOST_CHARACTERS = 16 << 20;

  private final Map<String, String> values;
  private final Environment environment;
  private final Map<String, String> given;
  private long size;

  /**
   * {@code given} on the command line beats the caller's secrets, which beat the file's {@code
   * own}.
   */
  Variables(Map<String, String> own, Map<String, String> given, Environment environment) {
    values = new LinkedHashMap<>(own);
    values.putAll(given);
    this.given = given;
    this.environment = environment;
  }

  /** Notes each variable that has no value. {@code step} is how that is put. */
  JsonNode fill(Written written, String step) {
    JsonNode json = written.json();
    if (json.isObject()) {
      ObjectNode object = JsonNodeFactory.instance.objectNode();
      written.entries().forEach((key, value) -> object.set(key, fill(value, step)));
      return object;
    } else if (json.isArray() && !json.isEmpty()) {
      return JsonNodeFactory.instance
          .arrayNode()
          .addAll(written.items().stream().map(item -> fill(item, step)).toList());
    }
    return json.isString()
        ? JsonNodeFactory.instance.stringNode(
            MARK.matcher(json.asString())
                .replaceAll(
                    mark ->
                        Matcher.quoteReplacement(
                            mark.group(1) != null
                                ? mark.group().substring(1)
                                : value(mark.group(2), written, step))))
        : json;
  }

  private String value(String name, Written place, String step) {
    boolean secret = name.startsWith(SECRET);
    String bare = name.substring(secret ? SECRET.length() : 0);
    String value =
        Stream.of(
                given.get(name),
                given.get(bare),
                secret ? environment.variable(Masking.VARIABLE + bare).orElse(null) : null,
                values.get(name),
                values.get(bare))
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null);
    if (value == null) {
      place.wrong(
          "%s uses ${%s}, which has no value; %s"
              .formatted(
                  step,
                  name,
                  secret
                      ? "set " + Masking.VARIABLE + bare
                      : Spelling.suggest(name, values.keySet(), "add --vars " + name + "=…")));
      return "";
    } else if (secret && !Masking.add(value)) {
      place.wrong(
          "${%s} is too short to be kept out of the report; make it a plain variable"
              .formatted(name));
    }
    size += value.length();
    if (size > MOST_CHARACTERS) {
      throw Failure.usage(
          "the variables make the playbook larger than 16 MB", "use shorter values");
    }
    return value;
  }
}
