package dev.chromecdp.targeting;

import dev.chromecdp.core.Attachments;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Json;
import dev.chromecdp.transport.Session;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A tab's frames, the sessions of those that have a process of their own, and their realms. */
public final class Frames {
  private record Key(String frameId, String world) {}

  private static final Duration LONGEST_ANSWER = Duration.ofSeconds(1);

  private final Tab tab;
  private final CompletableFuture<Boolean> reported = new CompletableFuture<>();

  /** Sessions that owe us an answer for too long. They are not asked again until it comes. */
  private final Set<Session> stuck = ConcurrentHashMap.newKeySet();

  private final List<Consumer<Session>> listeners = new CopyOnWriteArrayList<>();
  private final List<Consumer<Session>> workerListeners = new CopyOnWriteArrayList<>();

  private final List<Consumer<Session>> sharedListeners = new CopyOnWriteArrayList<>();

  /** The tab's own, and one for each cross-site frame until Chrome detaches it. */
  private final List<Session> sessions = new CopyOnWriteArrayList<>();

  /** An entry is pending while a command waits for it, and leaves with its document. */
  private final Map<Key, CompletableFuture<Realm>> realms = new ConcurrentHashMap<>();

  Frames(Tab tab) {
    this.tab = tab;
  }

  /**
   * Tells the listener of the tab's session and of each cross-site frame's, before their events are
   * turned on and before a new frame runs. Only an {@link AttachListener} is early enough to call
   * it.
   */
  public void eachSession(Consumer<Session> listener) {
    listeners.add(listener);
  }

  /** As {@link #eachSession}, for the page's workers. The listener turns on what it needs. */
  public void eachWorker(Consumer<Session> listener) {
    workerListeners.add(listener);
  }

  /** As {@link #eachWorker}, for the service and shared workers, which serve other tabs too. */
  public void eachSharedWorker(Consumer<Session> listener) {
    sharedListeners.add(listener);
  }

  /** The frame's realm in the named world, which completes when its document has one. */
  public CompletableFuture<Realm> realm(String frameId, String world) {
    return realms.computeIfAbsent(new Key(frameId, world), _ -> new CompletableFuture<>());
  }

  /** The frame's realm in the named world, if it has one now. */
  public Optional<Realm> present(String frameId, String world) {
    return Optional.ofNullable(realms.get(new Key(frameId, world)))
        .filter(Future::isDone)
        .map(CompletableFuture::join);
  }

  /** The realm in the named world of each frame that has one now. */
  public List<Realm> present(String world) {
    return realms.keySet().stream()
        .filter(key -> key.world.equals(world))
        .flatMap(key -> present(key.frameId, world).stream())
        .toList();
  }

  /**
   * The origin of the document that is in a frame now, unless it is opaque or there is none yet. A
   * blank or srcdoc frame has that of whoever made it, which its URL does not show.
   */
  public Optional<String> origin(String frameId) {
    return present(frameId, Realm.MAIN).map(Realm::origin).filter(origin -> !origin.equals("://"));
  }

  /** Completes once Chrome has told of the frames that were there when we attached. */
  public CompletableFuture<?> reported() {
    return reported;
  }

  /** Whether there is any frame but the top one. It costs no round trip. */
  public boolean several() {
    return sessions.size() > 1 || present().anyMatch(realm -> !realm.frameId().equals(tab.id()));
  }

  /** The origin of the realm that an event names by its number, or "". */
  public String originOf(Session session, int realmId) {
    return present()
        .filter(realm -> realm.session().equals(session) && realm.id() == realmId)
        .map(Realm::origin)
        .findFirst()
        .orElse("");
  }

  /** Every frame, parents before their children. A frame whose process is stuck is left out. */
  public List<Frame> all(Deadline deadline) {
    List<CompletableFuture<JsonNode>> trees =
        sessions.stream()
            .filter(session -> !stuck.contains(session))
            .map(this::askForTree)
            .toList();
    Map<String, Frame> frames = new LinkedHashMap<>();
    collect(tab.await(trees.getFirst(), deadline).path("frameTree"), frames);
    Deadline others = deadline.atMost(LONGEST_ANSWER);
    for (CompletableFuture<JsonNode> tree : trees.subList(1, trees.size())) {
      others
          .poll(tree.exceptionally(_ -> Json.parse("{}")))
          .filter(reply -> reply.has("frameTree"))
          .ifPresent(reply -> collect(reply.path("frameTree"), frames));
    }
    return descendants("", frames.values()).toList();
  }

  void share(Session worker) {
    // One that starts again while we are attached waits for us.
    worker.on(
        "Inspector.targetReloadedAfterCrash", _ -> worker.post("Runtime.runIfWaitingForDebugger"));
    worker.post("Inspector.enable");
    sharedListeners.forEach(listener -> listener.accept(worker));
    worker.post("Runtime.runIfWaitingForDebugger");
  }

  void begin() {
    var _ = adopt(tab.session()).handle((_, _) -> reported.complete(true));
  }

  /** The realms that there are now, in every frame and world. */
  public Stream<Realm> present() {
    return realms.values().stream().filter(Future::isDone).map(CompletableFuture::join);
  }

  private CompletableFuture<JsonNode> askForTree(Session session) {
    CompletableFuture<JsonNode> tree = session.send("Page.getFrameTree");
    if (!session.equals(tab.session())) {
      var _ =
          tree.copy()
              .orTimeout(LONGEST_ANSWER.toMillis(), TimeUnit.MILLISECONDS)
              .exceptionally(
                  _ -> {
                    stuck.add(session);
                    var _ = tree.handle((_, _) -> stuck.remove(session));
                    return null;
                  });
    }
    return tree;
  }

  private static Stream<Frame> descendants(String parentId, Collection<Frame> frames) {
    return frames.stream()
        .filter(frame -> frame.parentId().equals(parentId))
        .flatMap(frame -> Stream.concat(Stream.of(frame), descendants(frame.id(), frames)));
  }

  private static void collect(JsonNode tree, Map<String, Frame> frames) {
    Frame frame = Frame.of(tree.path("frame"));
    frames.put(frame.id(), frame);
    tree.path("childFrames").forEach(child -> collect(child, frames));
  }

  private CompletableFuture<JsonNode> adopt(Session session) {
    sessions.add(session);
    session.onEnd(
        () -> {
          if (!session.equals(tab.session())) {
            sessions.remove(session);
          }
          forget(realm -> realm.session().equals(session));
        });
    session.on(
        "Runtime.executionContextCreated", event -> remember(session, event.path("context")));
    session.on(
        "Runtime.executionContextDestroyed",
        event ->
            forget(
                realm ->
                    realm.uniqueId().equals(event.path("executionContextUniqueId").asString())));
    session.on(
        "Runtime.executionContextsCleared", _ -> forget(realm -> realm.session().equals(session)));
    session.on("Inspector.targetCrashed", _ -> forget(realm -> realm.session().equals(session)));
    session.on(
        "Target.attachedToTarget",
        event -> {
          Session child = session.child(event);
          switch (event.path("targetInfo").path("type").asString()) {
            case "iframe" -> {
              var _ = adopt(child);
            }
            case "service_worker" -> share(child);
            default -> workerListeners.forEach(listener -> listener.accept(child));
          }
          child.post("Runtime.runIfWaitingForDebugger");
        });
    session.post("Page.enable");
    listeners.forEach(listener -> listener.accept(session));
    session.post("Runtime.enable");
    return session.attachToChildren("service_worker");
  }

  private void remember(Session session, JsonNode context) {
    JsonNode about = context.path("auxData");
    Key key =
        new Key(
            about.path("frameId").asString(""),
            about.path("isDefault").asBoolean(false)
                ? Realm.MAIN
                : context.path("name").asString("?"));
    Realm realm =
        new Realm(
            session,
            key.frameId(),
            context.path("id").asInt(),
            context.path("uniqueId").asString(),
            context.path("origin").asString(),
            new Attachments());
    if (!realm(key.frameId(), key.world()).complete(realm)) {
      realms.put(key, CompletableFuture.completedFuture(realm)); // The frame has changed process.
    }
  }

  private void forget(Predicate<Realm> gone) {
    realms.values().removeIf(realm -> realm.isDone() && gone.test(realm.join()));
  }
}
