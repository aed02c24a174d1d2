package dev.chromecdp.plugin.recipes;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** One line of a session: a JSON array of strings. */
final class SessionLine {
  private static final String HINT = "write it like [\"fill\",\"#hours\",\"8\"]";

  private SessionLine() {}

  /** The arguments, of which a line to be skipped has none. No message repeats what was typed. */
  static List<String> parse(String line, int number) {
    String text = line.replaceFirst("^\uFEFF", "").strip();
    if (text.isEmpty() || text.startsWith("#")) {
      return List.of();
    }
    if (text.indexOf('\uFFFD') >= 0) {
      throw Failure.usage("line %d is not UTF-8".formatted(number), "save the input as UTF-8");
    }
    JsonNode array;
    try {
      array = Json.parse(text);
    } catch (JacksonException e) {
      throw Failure.usage(
          "line %d is not JSON%s"
              .formatted(
                  number,
                  e.getLocation() == null ? "" : ", near column " + e.getLocation().getColumnNr()),
          HINT);
    }
    if (!array.isArray() || !array.valueStream().allMatch(JsonNode::isString)) {
      throw Failure.usage("line %d is not an array of strings".formatted(number), HINT);
    }
    return array.valueStream().map(JsonNode::asString).toList();
  }
}
