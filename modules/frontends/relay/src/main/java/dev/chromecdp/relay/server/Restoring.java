package dev.chromecdp.relay.server;

import dev.chromecdp.core.Json;
import dev.chromecdp.transport.Message;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * A page that comes back from the back/forward cache loaded long ago, and Chrome does not say so
 * again. Playwright turns that cache off in its own browsers, and would wait for the load for ever.
 */
final class Restoring {
  private Restoring() {}

  /** The events that a client needs after this one, to know that the page is loaded. */
  static List<String> after(Message event) {
    if (!event.event().equals("Page.frameNavigated")) {
      return List.of();
    }
    JsonNode whole = event.parse();
    return whole.at("/params/type").asString("").equals("BackForwardCacheRestore")
        ? Stream.of("DOMContentLoaded", "load").map(name -> milestone(whole, name)).toList()
        : List.of();
  }

  private static String milestone(JsonNode navigated, String name) {
    JsonNode frame = navigated.at("/params/frame");
    return Json.write(
        Json.object(
            "method", "Page.lifecycleEvent",
            "params",
                Json.object(
                    "frameId",
                    frame.path("id"),
                    "loaderId",
                    frame.path("loaderId"),
                    "name",
                    name,
                    "timestamp",
                    0),
            "sessionId", navigated.path("sessionId")));
  }
}
