package dev.chromecdp.transport.extension;

import dev.chromecdp.core.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;

/** Opens, shows and closes tabs in the windows that the person has, and measures those. */
record Windows(Peer peer, Tabs tabs) {
  private static final List<String> MEASURES = List.of("left", "top", "width", "height");

  /** In the window that was last used. One is made only if the profile has none, as on a Mac. */
  CompletableFuture<?> open(JsonNode wanted) {
    String url = wanted.path("url").asString("about:blank");
    boolean active = !wanted.path("background").asBoolean(false);
    return peer.call("windows.getLastFocused", Map.of("windowTypes", List.of("normal")))
        .exceptionally(_ -> Json.parse("{}"))
        .thenCompose(
            window ->
                window.has("id")
                    ? peer.call(
                        "tabs.create",
                        Map.of("windowId", window.path("id"), "url", url, "active", active))
                    : peer.call("windows.create", Map.of("url", url, "focused", active))
                        .thenApply(made -> made.path("tabs").path(0)))
        .thenCompose(tab -> tabs.refresh().thenApply(_ -> tabs.target(tab.path("id").asInt())))
        .thenApply(
            id -> Map.of("targetId", id.orElseThrow(() -> new Refusal("the tab closed", null))));
  }

  CompletableFuture<?> activate(String target) {
    return peer.call("tabs.update", tabs.number(target), Map.of("active", true))
        .thenCompose(
            tab -> peer.call("windows.update", tab.path("windowId"), Map.of("focused", true)))
        .thenApply(_ -> Map.of());
  }

  /** {@code tabs.remove} would let the page ask whether to leave, and bring it forward to do so. */
  CompletableFuture<?> close(String target) {
    int number = tabs.number(target);
    Map<String, String> debuggee = Map.of("targetId", target);
    return peer.call("debugger.attach", debuggee, "1.3")
        .handle((_, _) -> true) // We may be attached already.
        .thenCompose(
            _ -> peer.call("debugger.sendCommand", debuggee, "Target.closeTarget", debuggee))
        .exceptionallyCompose(
            thrown ->
                Refusal.behind(thrown).detached()
                    ? CompletableFuture.completedFuture(Json.parse("{}"))
                    : peer.call("tabs.remove", number))
        .thenApply(_ -> Map.of("success", true));
  }

  CompletableFuture<?> of(String target) {
    return tabs.get(target).thenCompose(tab -> bounds(tab.path("windowId").asInt()));
  }

  CompletableFuture<Map<String, Object>> bounds(int id) {
    return peer.call("windows.get", id)
        .thenApply(
            window -> {
              Map<String, Object> bounds = measures(window);
              bounds.put("windowState", window.path("state"));
              return Map.of("windowId", id, "bounds", bounds);
            });
  }

  CompletableFuture<?> change(JsonNode wanted) {
    JsonNode bounds = wanted.path("bounds");
    Map<String, Object> changes = measures(bounds);
    changes.putAll(Json.object("state", bounds.get("windowState")));
    return peer.call("windows.update", wanted.path("windowId"), changes).thenApply(_ -> Map.of());
  }

  private static Map<String, Object> measures(JsonNode bounds) {
    Map<String, Object> found = new LinkedHashMap<>();
    MEASURES.stream().filter(bounds::has).forEach(name -> found.put(name, bounds.path(name)));
    return found;
  }
}
