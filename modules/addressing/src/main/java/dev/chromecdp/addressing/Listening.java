package dev.chromecdp.addressing;

import dev.chromecdp.targeting.Realm;
import dev.chromecdp.transport.Session;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * What a document listens for, which script cannot see.
 *
 * <p>Never ask {@code DOMDebugger.getEventListeners} to {@code pierce}. Chrome then reports the
 * listeners of every world, and files a wrapper that it makes for one world under the world that
 * asked. Script fails on that element, and a later garbage collection crashes the tab.
 */
public final class Listening {
  private static final Set<String> CLICKS = Set.of("click", "dblclick", "mousedown", "pointerdown");

  /** A snapshot calls these clickable for what they are, which their roles say already. */
  private static final Set<String> NATIVE =
      Set.of("A", "BUTTON", "INPUT", "LABEL", "SELECT", "TEXTAREA");

  /** The page's own {@code document} and {@code window}, as the protocol names them. */
  private record Globals(Map<String, CompletableFuture<JsonNode>> byName) {}

  private Listening() {}

  /**
   * The page's listeners on an object of its own world and under it, but not within shadow roots or
   * frames. A depth of 1 is the object alone, and -1 sets no limit. Each has a {@code type}, and on
   * a node a {@code backendNodeId}.
   */
  public static CompletableFuture<Stream<JsonNode>> under(
      Realm main, JsonNode objectId, int depth) {
    return main.session()
        .send("DOMDebugger.getEventListeners", "objectId", objectId, "depth", depth)
        .thenApply(reply -> reply.path("listeners").valueStream());
  }

  /**
   * The types of event that are listened for on the window, or at most this deep in the document.
   */
  public static CompletableFuture<Set<String>> typesDownTo(Realm main, int depth) {
    return on(main, "document", depth)
        .thenCombine(on(main, "window", 1), Stream::concat)
        .thenApply(listeners -> listeners.map(Listening::type).collect(Collectors.toSet()));
  }

  /** The nodes outside shadow roots that listen for a click. */
  static CompletableFuture<List<Integer>> forClicks(Realm main) {
    return on(main, "document", -1)
        .thenApply(
            listeners ->
                listeners
                    .filter(listener -> CLICKS.contains(type(listener)))
                    .map(listener -> listener.path("backendNodeId").asInt(0))
                    .toList());
  }

  /** Those within shadow roots, by frame. It costs a snapshot of all that the session shows. */
  static CompletableFuture<Map<String, List<Integer>>> forClicksInShadows(Session session) {
    return session
        .send("DOMSnapshot.captureSnapshot", "computedStyles", List.of())
        .thenApply(
            snapshot -> {
              JsonNode strings = snapshot.path("strings");
              return snapshot
                  .path("documents")
                  .valueStream()
                  .collect(
                      Collectors.toMap(
                          document -> strings.path(document.path("frameId").asInt()).asString(""),
                          document -> clickableInShadows(document.path("nodes"), strings),
                          (first, _) -> first));
            });
  }

  private static CompletableFuture<Stream<JsonNode>> on(Realm main, String global, int depth) {
    return main.attachments()
        .get(Globals.class, () -> new Globals(new ConcurrentHashMap<>()))
        .byName()
        .computeIfAbsent(
            global,
            _ ->
                main.session()
                    .send(
                        "Runtime.evaluate",
                        "expression",
                        global,
                        "uniqueContextId",
                        main.uniqueId()))
        .thenCompose(reply -> under(main, reply.at("/result/objectId"), depth));
  }

  private static String type(JsonNode listener) {
    return listener.path("type").asString();
  }

  private static List<Integer> clickableInShadows(JsonNode nodes, JsonNode strings) {
    Set<Integer> shadowed =
        nodes
            .at("/shadowRootType/index")
            .valueStream()
            .map(JsonNode::asInt)
            .collect(Collectors.toSet());
    return nodes
        .at("/isClickable/index")
        .valueStream()
        .map(JsonNode::asInt)
        .filter(shadowed::contains)
        .filter(
            i ->
                !NATIVE.contains(strings.path(nodes.path("nodeName").path(i).asInt()).asString("")))
        .map(i -> nodes.path("backendNodeId").path(i).asInt())
        .toList();
  }
}
