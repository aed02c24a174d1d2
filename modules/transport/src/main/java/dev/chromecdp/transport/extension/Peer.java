package dev.chromecdp.transport.extension;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chromecdp.core.Json;
import java.io.IOException;
import java.net.URI;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;

/**
 * The extension in one profile, proved and connected: a way to call Chrome's extension API.
 *
 * <p>Answers and events are handled on one thread of its own, in order. The rest of this package
 * runs there too, and so needs no locks.
 */
public final class Peer {
  private final Line line;
  private final About about;
  private final URI address;
  private final ThreadPoolExecutor thread =
      new ThreadPoolExecutor(
          1,
          1,
          0,
          TimeUnit.SECONDS,
          new LinkedBlockingQueue<>(),
          Thread.ofPlatform().daemon().name("extension").factory(),
          new ThreadPoolExecutor.DiscardPolicy());
  private final Map<Long, CompletableFuture<JsonNode>> calls = new HashMap<>();
  private final Map<String, List<Consumer<JsonNode>>> listeners = new HashMap<>();
  private final CompletableFuture<Boolean> gone = new CompletableFuture<>();
  private long lastId;

  /**
   * What the extension says of itself.
   *
   * @param id made up by the extension, once for each profile
   * @param account the address that the profile is signed in with, or ""
   * @param withheld whether the person has taken everything back
   * @param takenBackAt when they last did, in milliseconds of the epoch
   */
  public record About(
      String id,
      String account,
      String blankPage,
      String userAgent,
      String build,
      boolean withheld,
      long takenBackAt) {
    /** Such as {@code Chrome/140.0.0.0}. */
    public String product() {
      return userAgent.replaceFirst(".*?(\\w*Chrome/\\S+).*", "$1");
    }

    /** Whether it runs the files that this build has. */
    public boolean current() {
      return build.equals(ExtensionFolder.build());
    }
  }

  private Peer(Line line, About about, URI address) {
    this.line = line;
    this.about = about;
    this.address = address;
  }

  /** Proves the secret to the caller, and gives nothing unless the caller proves it too. */
  static Optional<Peer> greet(Line line, Pairing pairing) throws IOException {
    String ours = Pairing.randomHex(16);
    String both = line.read().path("challenge").asString() + " " + ours;
    line.write(Json.object("challenge", ours, "proof", pairing.proof("daemon", both)));
    JsonNode answer = line.read();
    if (!MessageDigest.isEqual(
        pairing.proof("extension", both).getBytes(UTF_8),
        answer.path("proof").asString().getBytes(UTF_8))) {
      return Optional.empty();
    }
    line.trust();
    return Optional.of(
        new Peer(line, Json.as(About.class, answer.path("about")), pairing.address()));
  }

  public About about() {
    return about;
  }

  public URI address() {
    return address;
  }

  /** Completes when the connection has ended. */
  public CompletableFuture<Boolean> gone() {
    return gone;
  }

  /** Has the browser read the extension's files again. It then connects anew. */
  public void reload() {
    execute(() -> post("runtime.reload"));
  }

  /** The extension lets go of every tab, and connects anew if anything listens. */
  public void hangUp() {
    line.close();
  }

  /** Reads until the connection ends. {@code leaving} is the first to hear of that. */
  void serve(Runnable leaving) throws IOException {
    try {
      while (true) {
        JsonNode message = line.read();
        execute(() -> receive(message));
      }
    } finally {
      leaving.run();
      execute(() -> gone.complete(true));
      thread.shutdown();
    }
  }

  void execute(Runnable work) {
    thread.execute(
        () -> {
          try {
            work.run();
          } catch (RuntimeException e) {
            System.getLogger(Peer.class.getName())
                .log(System.Logger.Level.ERROR, "an event was not handled", e);
          }
        });
  }

  /** Calls a function such as {@code tabs.create}. It fails with a {@link Refusal}. */
  CompletableFuture<JsonNode> call(String function, Object... arguments) {
    CompletableFuture<JsonNode> answer = new CompletableFuture<>();
    calls.put(++lastId, answer);
    line.write(Json.object("id", lastId, "call", function, "args", arguments));
    return answer;
  }

  void post(String function, Object... arguments) {
    var _ = call(function, arguments);
  }

  /** Hears an event such as {@code tabs.onCreated}, as the array of its arguments. */
  void on(String event, Consumer<JsonNode> listener) {
    // Those without a dot are the popup's, and come unasked.
    if (event.contains(".") && !listeners.containsKey(event)) {
      post("listen", event);
    }
    listeners.computeIfAbsent(event, _ -> new ArrayList<>()).add(listener);
  }

  private void receive(JsonNode message) {
    CompletableFuture<JsonNode> answer = calls.remove(message.path("id").asLong(0));
    if (answer == null) {
      listeners
          .getOrDefault(message.path("event").asString(""), List.of())
          .forEach(listener -> listener.accept(message.path("args")));
    } else if (message.has("error")) {
      answer.completeExceptionally(Refusal.of(message.path("error").asString()));
    } else {
      answer.complete(message.path("result"));
    }
  }
}
