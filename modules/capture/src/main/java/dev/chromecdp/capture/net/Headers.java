package dev.chromecdp.capture.net;

import dev.chromecdp.core.Text;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;

/** Headers as they are kept: by lower-case name, in order, and bounded. */
final class Headers {
  private static final int LONGEST_VALUE = 8192;
  private static final int MOST_CHARACTERS = 32_768;

  private Headers() {}

  /** Chrome puts the values of a repeated header on lines of their own. */
  static Map<String, String> of(JsonNode given) {
    Map<String, String> headers = new TreeMap<>();
    int room = MOST_CHARACTERS;
    for (Map.Entry<String, JsonNode> header : given.properties()) {
      String value = Text.cut(header.getValue().asString(""), LONGEST_VALUE);
      int size = header.getKey().length() + value.length();
      if (size <= room) {
        headers.put(Text.lower(header.getKey()), value);
        room -= size;
      }
    }
    return headers;
  }
}
