package dev.chromecdp.transport.extension;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;

/** Tab groups. Changes are made one after another, so that two new tabs do not make two groups. */
final class Groups {
  private final Peer peer;
  private final Tabs tabs;
  private CompletableFuture<?> last = CompletableFuture.completedFuture(true);

  Groups(Peer peer, Tabs tabs) {
    this.peer = peer;
    this.tabs = tabs;
  }

  /**
   * Puts a tab in the group of this title that one of its fellows is in, or else in a new one. The
   * title alone might be that of a group of the person's.
   */
  CompletableFuture<?> join(String target, String title, JsonNode fellows) {
    return inTurn(
        () ->
            peer.call("tabs.query", Map.of("windowType", "normal"))
                .thenCompose(
                    all ->
                        peer.call("tabGroups.query", Map.of())
                            .thenCompose(
                                groups -> join(tabs.number(target), title, all, groups, fellows))));
  }

  /** Chrome saves a group whose last tab closes, and syncs it. One that is emptied is gone. */
  CompletableFuture<?> leave(String target) {
    return inTurn(() -> peer.call("tabs.ungroup", tabs.number(target)));
  }

  CompletableFuture<?> settled() {
    return last;
  }

  private CompletableFuture<JsonNode> join(
      int number, String title, JsonNode all, JsonNode groups, JsonNode fellows) {
    Map<Integer, JsonNode> byNumber =
        all.valueStream().collect(toMap(tab -> tab.path("id").asInt(), tab -> tab));
    JsonNode tab = byNumber.get(number);
    if (tab == null) {
      throw new Refusal("a popup window has no tab groups", null);
    }
    Set<JsonNode> titled =
        groups
            .valueStream()
            .filter(group -> group.path("title").asString("").equals(title))
            .map(group -> group.path("id"))
            .collect(toSet());
    // A discarded tab gets a new id, by which its agent would not know it.
    peer.post("tabs.update", number, Map.of("autoDiscardable", false));
    return fellows
        .valueStream()
        .flatMap(fellow -> tabs.find(fellow.asString()).map(byNumber::get).stream())
        .map(fellow -> fellow.path("groupId"))
        .filter(titled::contains)
        .findFirst()
        .map(group -> peer.call("tabs.group", Map.of("tabIds", number, "groupId", group)))
        .orElseGet(() -> begin(tab, title));
  }

  private CompletableFuture<JsonNode> begin(JsonNode tab, String title) {
    Map<String, JsonNode> window = Map.of("windowId", tab.path("windowId"));
    return peer.call("tabs.group", Map.of("tabIds", tab.path("id"), "createProperties", window))
        .thenCompose(group -> peer.call("tabGroups.update", group, Map.of("title", title)));
  }

  private CompletableFuture<?> inTurn(Supplier<CompletableFuture<JsonNode>> change) {
    CompletableFuture<?> done = last.thenCompose(_ -> change.get());
    last = done.handle((_, _) -> true);
    return done;
  }
}
