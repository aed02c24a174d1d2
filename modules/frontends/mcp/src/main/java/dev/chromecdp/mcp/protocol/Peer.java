package dev.chromecdp.mcp.protocol;

import dev.chromecdp.core.Bounds;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.mcp.tools.Job;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One client: its bounds, what it said at the handshake, and what is under way either way. */
public final class Peer {
  private static final String ROOTS = "roots/list";

  private final Bounds bounds;
  private final Map<JsonNode, Job> jobs = new ConcurrentHashMap<>();
  private final Map<String, CompletableFuture<JsonNode>> questions = new ConcurrentHashMap<>();
  private final AtomicLong asked = new AtomicLong();
  private volatile JsonNode capabilities = Json.tree(Map.of());
  private volatile @Nullable JsonNode roots;

  /** A stateless request cannot wait for an answer. It ends, and the client sends it again. */
  static final class InputRequired extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Map<String, Object> requests;

    InputRequired(Map<String, Object> requests) {
      super(null, null, false, false);
      this.requests = requests;
    }

    Map<String, Object> result() {
      return Json.object("resultType", "input_required", "inputRequests", requests);
    }
  }

  public Peer(Bounds bounds) {
    this.bounds = bounds;
  }

  public boolean isBusy() {
    return !jobs.isEmpty();
  }

  /** Stops whatever it has under way. */
  public void cancelAll() {
    jobs.values().forEach(Job::cancel);
    questions.values().forEach(answer -> answer.complete(Json.tree(Map.of())));
  }

  Bounds bounds() {
    return bounds;
  }

  /** The calls under way, by the ids of their requests. */
  Map<JsonNode, Job> jobs() {
    return jobs;
  }

  void greeted(JsonNode declared) {
    capabilities = declared;
  }

  void forgetRoots() {
    roots = null;
  }

  void answered(JsonNode response) {
    Optional.ofNullable(questions.get(response.path("id").asString("")))
        .ifPresent(answer -> answer.complete(response));
  }

  boolean can(String capability, RpcMessage during) {
    return (during.isStateless() ? during.capabilities() : capabilities).hasNonNull(capability);
  }

  /**
   * Asks the client something in the course of its request. Gives nothing if it refuses or stays
   * silent. A stateless request is run again from its start, so ask before doing anything.
   */
  Optional<JsonNode> ask(
      String method, Object params, Duration patience, RpcMessage during, Consumer<Object> send) {
    Map<String, Object> question = Json.object("method", method, "params", params);
    if (during.isStateless()) {
      JsonNode given = during.params().path("inputResponses").path(method);
      if (!given.isObject()) {
        // The client sends only its latest answers, so the roots that it gave are asked for again.
        Map<String, Object> open = Json.object(method, question);
        if (during.params().path("inputResponses").has(ROOTS)) {
          open.put(ROOTS, Json.object("method", ROOTS, "params", Map.of()));
        }
        throw new InputRequired(open);
      }
      return Optional.of(given);
    }
    String id = "chrome-cdp-" + asked.incrementAndGet();
    CompletableFuture<JsonNode> answer = new CompletableFuture<>();
    questions.put(id, answer);
    try {
      question.putAll(Json.object("jsonrpc", "2.0", "id", id));
      send.accept(question);
      return Deadline.in(patience).poll(answer).flatMap(response -> response.optional("result"));
    } finally {
      questions.remove(id);
    }
  }

  /** The folders that the client names, which is none if it has no such notion. */
  List<Path> roots(RpcMessage during, Consumer<Object> send) {
    if (!can("roots", during)) {
      return List.of();
    }
    JsonNode known = during.isStateless() ? null : roots;
    if (known == null) {
      known =
          ask(ROOTS, Map.of(), Duration.ofSeconds(5), during, send)
              .orElseThrow(
                  () ->
                      new Failure(
                          ErrorCode.GENERIC,
                          "the client offers roots, but did not list them",
                          "try again, or have the user check the client"));
      roots = during.isStateless() ? null : known;
    }
    return known.path("roots").valueStream().map(Peer::folder).flatMap(Optional::stream).toList();
  }

  /** Some clients leave a URI's spaces as they are, or give a bare path. */
  private static Optional<Path> folder(JsonNode root) {
    String uri = root.path("uri").asString("");
    try {
      return uri.startsWith("file:")
          ? Optional.of(Path.of(URI.create(uri.replace(" ", "%20")).getPath()))
          : Optional.of(Path.of(uri)).filter(Path::isAbsolute);
    } catch (IllegalArgumentException _) {
      return Optional.empty();
    }
  }
}
