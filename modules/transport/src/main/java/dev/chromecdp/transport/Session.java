package dev.chromecdp.transport;

import dev.chromecdp.core.Attachments;
import dev.chromecdp.core.Json;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A channel to one target: the browser, a tab, or a frame that has a process of its own.
 *
 * <p>Listeners run on the connection's reader, in the order of the events. They must not block.
 */
public final class Session {
  /** What may be attached below a tab. A service worker or a shared one serves other tabs too. */
  public static final List<Map<String, String>> FRAMES_AND_WORKERS =
      List.of(Map.of("type", "iframe"), Map.of("type", "worker"));

  private final Connection connection;
  private final @Nullable String id;
  private final Map<String, List<Consumer<JsonNode>>> listeners = new ConcurrentHashMap<>();
  private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
  private final Attachments attachments = new Attachments();
  private volatile @Nullable Consumer<Message> tap;

  Session(Connection connection, @Nullable String id) {
    this.connection = connection;
    this.id = id;
  }

  /** Sends a command, whose parameters are keys and values in turn. */
  public CompletableFuture<JsonNode> send(String method, @Nullable Object... parameters) {
    return sendObject(method, Json.object(parameters));
  }

  public CompletableFuture<JsonNode> sendObject(String method, Object parameters) {
    return connection.send(this, method, parameters, null);
  }

  /**
   * Sends someone else's command. {@code replied} gets the reply in its place among the events, and
   * {@code lost} is run instead if the session ends first.
   */
  public void forward(
      String method, JsonNode parameters, Consumer<Message> replied, Runnable lost) {
    var _ = connection.send(this, method, parameters, replied).whenComplete((_, _) -> lost.run());
  }

  /** From now on every event goes here unparsed. Only those of Target still reach listeners. */
  public void tap(Consumer<Message> events) {
    tap = events;
  }

  Optional<Consumer<Message>> tap() {
    return Optional.ofNullable(tap);
  }

  /** Sends a command whose outcome changes nothing for us. */
  public void post(String method, @Nullable Object... parameters) {
    var _ = send(method, parameters);
  }

  /** Listens until the returned action is run. */
  public Runnable on(String event, Consumer<JsonNode> listener) {
    List<Consumer<JsonNode>> all =
        listeners.computeIfAbsent(event, _ -> new CopyOnWriteArrayList<>());
    all.add(listener);
    return () -> all.remove(listener);
  }

  /** Runs the action when the target or the connection has gone. */
  public void onEnd(Runnable action) {
    var _ = ended.thenRun(action);
  }

  public boolean ended() {
    return ended.isDone();
  }

  public void detach() {
    connection.parentOf(this).post("Target.detachFromTarget", "sessionId", id);
  }

  /** Begins a session with a target. What is set in it is taken back when it is detached. */
  public CompletableFuture<Session> attach(String target) {
    return send("Target.attachToTarget", "targetId", target, "flatten", true)
        .thenApply(this::child);
  }

  /**
   * Attaches to its cross-site frames, its workers and any other types. A new one waits until it is
   * told to run.
   */
  public CompletableFuture<JsonNode> attachToChildren(String... moreTypes) {
    return send(
        "Target.setAutoAttach",
        "autoAttach",
        true,
        "waitForDebuggerOnStart",
        true,
        "flatten",
        true,
        "filter",
        Stream.concat(
                FRAMES_AND_WORKERS.stream(), Stream.of(moreTypes).map(type -> Map.of("type", type)))
            .toList());
  }

  /** The session that an attach reply or event names. */
  public Session child(JsonNode attached) {
    return connection.session(attached.path("sessionId").asString());
  }

  public Attachments attachments() {
    return attachments;
  }

  @Nullable String id() {
    return id;
  }

  void dispatch(String event, JsonNode parameters) {
    listeners.getOrDefault(event, List.of()).forEach(listener -> listener.accept(parameters));
  }

  void end() {
    ended.complete(true);
  }
}
