package dev.chromecdp.verbs;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.chromecdp.capture.Picture;
import dev.chromecdp.core.Json;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A verb's own result, with more lines for people and more fields. */
record Extended(Result own, List<String> lines, Map<String, Object> fields) implements Result {
  @Override
  public String forPeople() {
    return Stream.concat(Stream.of(own.forPeople()), lines.stream()).collect(joining("\n"));
  }

  @Override
  public List<Picture> images() {
    return own.images();
  }

  @JsonValue
  JsonNode json() {
    return ((ObjectNode) Json.tree(own)).setAll((ObjectNode) Json.tree(fields));
  }
}
