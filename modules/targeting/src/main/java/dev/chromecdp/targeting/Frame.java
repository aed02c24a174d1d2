package dev.chromecdp.targeting;

import tools.jackson.databind.JsonNode;

/** A frame of a tab. {@code parentId} is "" for the top one. */
public record Frame(String id, String parentId, String url, String name) {
  static Frame of(JsonNode frame) {
    return new Frame(
        frame.path("id").asString(),
        frame.path("parentId").asString(""),
        address(frame),
        frame.path("name").asString(""));
  }

  /** For an error page, the address that could not be reached. */
  static String address(JsonNode frame) {
    return frame
        .path("unreachableUrl")
        .asString(frame.path("url").asString() + frame.path("urlFragment").asString(""));
  }
}
