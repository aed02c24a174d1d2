package dev.chromecdp.plugin.act;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Result;
import tools.jackson.databind.JsonNode;

/** The browser window that a tab is in. */
record Window(@JsonIgnore int id, int left, int top, int width, int height, String state)
    implements Result {
  static Window of(Context context) {
    JsonNode reply =
        context
            .deadline()
            .await(
                context
                    .tab()
                    .browser()
                    .session()
                    .send("Browser.getWindowForTarget", "targetId", context.tab().id()),
                "the browser");
    JsonNode bounds = reply.path("bounds");
    return new Window(
        reply.path("windowId").asInt(),
        bounds.path("left").asInt(),
        bounds.path("top").asInt(),
        bounds.path("width").asInt(),
        bounds.path("height").asInt(),
        bounds.path("windowState").asString());
  }

  @Override
  public String forPeople() {
    return "window: %dx%d at %d,%d, %s".formatted(width, height, left, top, state);
  }
}
