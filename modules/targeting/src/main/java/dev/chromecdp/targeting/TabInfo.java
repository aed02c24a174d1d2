package dev.chromecdp.targeting;

import dev.chromecdp.core.Listed;
import tools.jackson.databind.JsonNode;

/** A tab as the browser lists it. */
public record TabInfo(String id, String title, String url) implements Listed {
  static TabInfo of(JsonNode target) {
    return new TabInfo(
        target.path("targetId").asString(),
        target.path("title").asString(),
        target.path("url").asString());
  }

  @Override
  public String line() {
    return "%s  %s  %s"
        .formatted(id.substring(0, Math.min(8, id.length())), title.replace('\n', ' '), url);
  }
}
