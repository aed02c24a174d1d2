package dev.chromecdp.plugin.recipes;

import dev.chromecdp.core.Text;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.json.JsonMapper;

/** Reads one JSON object for each row. A value that is not a string is taken as it is written. */
record JsonRows(RowFile file) {
  private static final String HINT = "write one object on each line, such as {\"city\": \"Oslo\"}";

  void read(String text, Consumer<Row> each) {
    try (JsonParser parser = JsonMapper.shared().createParser(text)) {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        long line = parser.currentTokenLocation().getLineNr();
        if (token == JsonToken.START_OBJECT) {
          each.accept(row(line, parser, text));
        } else if (token != JsonToken.START_ARRAY && token != JsonToken.END_ARRAY) {
          throw file.wrong(line, "a row is not an object", HINT);
        }
      }
    } catch (JacksonException e) {
      throw file.wrong(
          e.getLocation() == null ? 1 : e.getLocation().getLineNr(),
          "this is not JSON: " + Text.cut(e.getOriginalMessage(), 200),
          HINT);
    }
  }

  private Row row(long line, JsonParser parser, String text) {
    Map<String, String> values = new HashMap<>();
    while (parser.nextToken() == JsonToken.PROPERTY_NAME) {
      Optional<String> input = file.columns().inputFor(parser.currentName());
      JsonToken token = parser.nextToken();
      int start = (int) parser.currentTokenLocation().getCharOffset();
      String value =
          token.isStructStart()
              ? text.substring(start, (int) parser.skipChildren().currentLocation().getCharOffset())
              : parser.getString();
      if (input.isPresent()
          && token != JsonToken.VALUE_NULL
          && values.put(input.get(), value) != null) {
        throw file.wrong(line, "two keys are for " + input.get(), "remove one");
      }
    }
    if (values.isEmpty()) {
      throw file.wrong(
          line, "this row names no input of the recipe", "use the keys " + file.columns().header());
    }
    return new Row(line, Map.copyOf(values));
  }
}
