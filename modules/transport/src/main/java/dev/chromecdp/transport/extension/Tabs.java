package dev.chromecdp.transport.extension;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.chromecdp.core.Json;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;

/** The profile's tabs as CDP's targets. The extension API knows each by a number of its own. */
final class Tabs {
  private final Peer peer;
  private final Events events;
  private final Map<Integer, Target> known = new LinkedHashMap<>();

  /** The target that opened each tab. The API's {@code openerTabId} is merely the one in front. */
  private final Map<Integer, String> openers = new HashMap<>();

  /** Pairs of a tab and its opener, from before we were connected. */
  private JsonNode earlier = Json.tree(List.of());

  private List<Integer> front = List.of();
  private Consumer<String> closing = _ -> {};

  private record Target(String id, String title, String url) {}

  Tabs(Peer peer, Events events) {
    this.peer = peer;
    this.events = events;
  }

  /** {@code closing} hears of a target before its end is announced. */
  void begin(Consumer<String> closing) {
    this.closing = closing;
    var _ = peer.call("openers").thenAccept(told -> earlier = told);
    peer.on("tabs.onCreated", _ -> refreshSoon());
    peer.on("tabs.onUpdated", told -> update(told.path(2)));
    peer.on("tabs.onRemoved", told -> forget(told.path(0).asInt()));
    peer.on(
        "webNavigation.onCreatedNavigationTarget",
        told -> descends(told.path(0).path("tabId"), told.path(0).path("sourceTabId")));
    // A discarded tab is a new target. As one that the old one opened, it stays in its workspace.
    peer.on(
        "tabs.onReplaced",
        told -> {
          descends(told.path(0), told.path(1));
          refreshSoon();
        });
  }

  /** Reads the tabs again, and announces what has changed. It wakes none. */
  CompletableFuture<?> refresh() {
    return peer.call("tabs.query", Map.of())
        .thenAcceptBoth(peer.call("debugger.getTargets"), this::compare);
  }

  CompletableFuture<?> list() {
    return refresh()
        .thenApply(
            _ -> Map.of("targetInfos", known.keySet().stream().map(this::describe).toList()));
  }

  /**
   * As CDP's targets of type "tab", but with the ids of their pages. We announce a new tab a moment
   * after it has come forward. To whoever asks before that, it is not there yet.
   */
  CompletableFuture<?> inFront() {
    Set<Integer> announced = Set.copyOf(known.keySet());
    return peer.call("tabs.query", Map.of("active", true))
        .thenApply(
            active -> {
              List<Integer> now = active.valueStream().map(tab -> tab.path("id").asInt()).toList();
              if (front.isEmpty() || announced.containsAll(now)) {
                front = now;
              }
              return Map.of(
                  "targetInfos",
                  front.stream()
                      .flatMap(number -> target(number).stream())
                      .map(id -> Map.of("targetId", id, "embedderData", Map.of("tabActive", true)))
                      .toList());
            });
  }

  CompletableFuture<?> info(String target) {
    return get(target).thenApply(_ -> Map.of("targetInfo", describe(number(target))));
  }

  /** The tab as the extension API has it now. */
  CompletableFuture<JsonNode> get(String target) {
    return peer.call("tabs.get", number(target))
        .thenApply(
            tab -> {
              update(tab);
              return tab;
            });
  }

  Optional<Integer> find(String target) {
    return known.entrySet().stream()
        .filter(entry -> entry.getValue().id.equals(target))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  int number(String target) {
    return find(target).orElseThrow(() -> new Refusal("No target with given id found", null));
  }

  Optional<String> target(int number) {
    return Optional.ofNullable(known.get(number)).map(Target::id);
  }

  Optional<String> opener(int number) {
    return Optional.ofNullable(openers.get(number));
  }

  /** Takes note of a new document, which must be known before any event of that is passed on. */
  void moved(String target, String url) {
    find(target).ifPresent(number -> change(number, requireNonNull(known.get(number)).title, url));
  }

  Map<String, Object> describe(int number) {
    Target target = requireNonNull(known.get(number));
    return Json.object(
        "targetId",
        target.id,
        "type",
        "page",
        "title",
        target.title,
        "url",
        target.url,
        "attached",
        true,
        "canAccessOpener",
        false,
        "openerId",
        openers.get(number),
        "browserContextId",
        peer.about().id());
  }

  private void refreshSoon() {
    var _ = refresh();
  }

  private void descends(JsonNode tab, JsonNode from) {
    target(from.asInt()).ifPresent(opener -> openers.put(tab.asInt(), opener));
  }

  private void compare(JsonNode tabs, JsonNode targets) {
    Map<Integer, List<JsonNode>> pages =
        targets
            .valueStream()
            .filter(target -> target.has("tabId"))
            .collect(groupingBy(target -> target.path("tabId").asInt()));
    for (JsonNode pair : earlier) {
      pages.getOrDefault(pair.path(1).asInt(), List.of()).stream()
          .findFirst()
          .ifPresent(opener -> openers.put(pair.path(0).asInt(), opener.path("id").asString()));
    }
    earlier = Json.tree(List.of());
    for (JsonNode tab : tabs) {
      int number = tab.path("id").asInt();
      String url = address(tab);
      // A tab has further pages while it prerenders some.
      Optional<String> now = target(number);
      pages.getOrDefault(number, List.of()).stream()
          .max(
              Comparator.comparing((JsonNode page) -> page.path("url").asString().equals(url))
                  .thenComparing(page -> now.equals(Optional.of(page.path("id").asString()))))
          .map(page -> page.path("id").asString())
          .ifPresent(id -> learn(number, id, tab));
    }
    List.copyOf(known.keySet()).stream().filter(id -> !pages.containsKey(id)).forEach(this::forget);
  }

  private void learn(int number, String id, JsonNode tab) {
    Target before = known.get(number);
    if (before != null && before.id.equals(id)) {
      update(tab);
      return;
    }
    known.put(number, new Target(id, tab.path("title").asString(""), address(tab)));
    events.emit(null, "Target.targetCreated", Map.of("targetInfo", describe(number)));
    if (before != null) {
      events.emit(null, "Target.targetDestroyed", Map.of("targetId", before.id));
    }
  }

  private void update(JsonNode tab) {
    change(tab.path("id").asInt(), tab.path("title").asString(""), address(tab));
  }

  private void change(int number, String title, String address) {
    String url = address.equals(peer.about().blankPage()) ? "about:blank" : address;
    Target before = known.get(number);
    if (before != null && !(before.title.equals(title) && before.url.equals(url))) {
      known.put(number, new Target(before.id, title, url));
      events.emit(null, "Target.targetInfoChanged", Map.of("targetInfo", describe(number)));
    }
  }

  /** A new empty tab has its address from the start in CDP, and Puppeteer waits for one. */
  private static String address(JsonNode tab) {
    String url = tab.path("url").asString("");
    return url.isEmpty() && tab.path("pendingUrl").asString("").equals("about:blank")
        ? "about:blank"
        : url;
  }

  private void forget(int number) {
    openers.remove(number);
    Target gone = known.remove(number);
    if (gone != null) {
      closing.accept(gone.id);
      events.emit(null, "Target.targetDestroyed", Map.of("targetId", gone.id));
    }
  }
}
