package dev.chromecdp.transport.extension;

import dev.chromecdp.core.Json;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Speaks CDP as a browser would, over the extension. A tab's commands go to {@code
 * chrome.debugger}. That has no session for the browser itself, so those commands are made of other
 * extension calls.
 *
 * <p>It adds a domain, {@code Extension}, for tab groups and the toolbar.
 */
public final class Bridge {
  private final Peer peer;
  private final Consumer<JsonNode> receiver;
  private final Tabs tabs;
  private final Sessions sessions;
  private final Groups groups;
  private final Windows windows;
  private final Downloads downloads;

  /** {@code receiver} gets the replies and the events. A peer serves one bridge in its life. */
  public Bridge(Peer peer, Consumer<JsonNode> receiver) {
    this.peer = peer;
    this.receiver = receiver;
    Events events =
        (session, method, parameters) ->
            deliver("sessionId", session, "method", method, "params", parameters);
    tabs = new Tabs(peer, events);
    windows = new Windows(peer, tabs);
    groups = new Groups(peer, tabs);
    downloads = new Downloads(peer, tabs, events);
    sessions = new Sessions(peer, tabs, events, downloads::heard);
    peer.execute(
        () -> {
          tabs.begin(sessions::closed);
          sessions.begin();
          peer.on("takenBack", told -> events.emit(null, "Extension.takenBack", told.path(0)));
          peer.on("lend", told -> lend(told.path(0), events));
        });
  }

  /** Takes a command, from any thread. */
  public void offer(JsonNode command) {
    peer.execute(
        () -> {
          var _ =
              CompletableFuture.completedFuture(command)
                  .thenCompose(this::perform)
                  .whenComplete((result, thrown) -> reply(command, result, thrown));
        });
  }

  private CompletableFuture<?> perform(JsonNode command) {
    String method = command.path("method").asString();
    JsonNode given = command.path("params");
    if (command.has("sessionId")) {
      return sessions.send(command.path("sessionId").asString(), method, given);
    }
    String target = given.path("targetId").asString("");
    return switch (method) {
      case "Target.setDiscoverTargets" -> tabs.refresh();
      case "Target.getTargets" ->
          given.path("filter").path(0).path("type").asString("").equals("tab")
              ? tabs.inFront()
              : tabs.list();
      case "Target.getTargetInfo" -> tabs.info(target);
      case "Target.createTarget" -> windows.open(given);
      case "Target.activateTarget" -> windows.activate(target);
      case "Target.closeTarget" -> groups.settled().thenCompose(_ -> windows.close(target));
      case "Target.attachToTarget" -> sessions.attach(target);
      case "Target.detachFromTarget" -> sessions.detach(given.path("sessionId").asString());
      case "Target.getBrowserContexts" -> answer("browserContextIds", List.of());
      case "Target.createBrowserContext" ->
          throw Refusal.impossible("give tabs cookies of their own, as --isolate needs");
      case "Browser.getVersion" ->
          answer(
              "protocolVersion", "1.3",
              "product", peer.about().product(),
              "revision", "",
              "userAgent", peer.about().userAgent(),
              "jsVersion", "");
      case "Browser.getWindowForTarget" -> windows.of(target);
      case "Browser.getWindowBounds" -> windows.bounds(given.path("windowId").asInt());
      case "Browser.setWindowBounds" -> windows.change(given);
      case "Browser.setDownloadBehavior" -> downloads.enable(given);
      case "Browser.cancelDownload" -> downloads.cancel(given.path("guid").asString());
      case "Extension.group" ->
          groups.join(target, given.path("title").asString(), given.path("with"));
      case "Extension.ungroup" -> groups.leave(target);
      case "Extension.show" -> show(given);
      case "Extension.lastTakenBack" -> answer("at", peer.about().takenBackAt());
      default -> throw Refusal.impossible("send that to the browser itself");
    };
  }

  /** The popup knows tabs by the extension API's numbers. */
  private CompletableFuture<?> show(JsonNode sharing) {
    for (JsonNode tab : sharing.path("tabs")) {
      tabs.find(tab.path("id").asString()).ifPresent(id -> ((ObjectNode) tab).put("tabId", id));
    }
    return peer.call("show", sharing);
  }

  private void lend(JsonNode asked, Events events) {
    tabs.target(asked.path("tabId").asInt())
        .ifPresent(
            id ->
                events.emit(
                    null,
                    "Extension.lend",
                    Json.object("targetId", id, "workspace", asked.path("workspace"))));
  }

  private void reply(JsonNode command, @Nullable Object result, @Nullable Throwable thrown) {
    if (thrown != null) {
      deliver(
          "id",
          command.get("id"),
          "sessionId",
          command.get("sessionId"),
          "error",
          Refusal.behind(thrown).asError());
    } else {
      boolean some = result instanceof Map || result instanceof ObjectNode;
      deliver(
          "id",
          command.get("id"),
          "sessionId",
          command.get("sessionId"),
          "result",
          some ? result : Map.of());
    }
  }

  /** A large result is handed on as it is, and not copied. */
  private void deliver(@Nullable Object... keysAndValues) {
    ObjectNode message = JsonNodeFactory.instance.objectNode();
    Json.object(keysAndValues)
        .forEach(
            (key, value) ->
                message.set(key, value instanceof JsonNode node ? node : Json.tree(value)));
    receiver.accept(message);
  }

  static CompletableFuture<Map<String, Object>> answer(@Nullable Object... keysAndValues) {
    return CompletableFuture.completedFuture(Json.object(keysAndValues));
  }
}
