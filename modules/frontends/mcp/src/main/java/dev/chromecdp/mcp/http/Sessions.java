package dev.chromecdp.mcp.http;

import static java.util.Objects.requireNonNullElse;

import dev.chromecdp.core.Audience;
import dev.chromecdp.core.Bounds;
import dev.chromecdp.mcp.keys.ApiKey;
import dev.chromecdp.mcp.keys.Scope;
import dev.chromecdp.mcp.protocol.Peer;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The clients that are connected. A stateless request is a session for as long as it runs. */
final class Sessions {
  private static final int MOST_FOR_A_KEY = 256;

  /** Many clients leave without saying so. */
  private static final Duration ABANDONED = Duration.ofHours(1);

  private final Map<String, Session> open = new ConcurrentHashMap<>();
  private final Bounds bounds;
  private volatile long lastSeen = System.nanoTime();

  static final class Session {
    final String id = UUID.randomUUID().toString();
    final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    final String keyId;
    final Peer peer;
    private volatile long seen = System.nanoTime();

    private Session(String keyId, Peer peer) {
      this.keyId = keyId;
      this.peer = peer;
    }

    void touch() {
      seen = System.nanoTime();
    }
  }

  /** {@code bounds} are the server's, which a key may narrow. */
  Sessions(Bounds bounds) {
    this.bounds = bounds;
  }

  /** A key that has too many loses its stalest, whose client then starts another. */
  Session begin(ApiKey key) {
    List<Session> own = open.values().stream().filter(any -> any.keyId.equals(key.id())).toList();
    if (own.size() >= MOST_FOR_A_KEY) {
      own.stream()
          .filter(any -> !any.peer.isBusy())
          .min(Comparator.comparingLong(any -> any.seen))
          .ifPresent(this::end);
    }
    Session session =
        new Session(
            key.id(),
            new Peer(
                new Bounds(
                    Audience.ANYONE,
                    bounds.readOnly() || !key.grants(Scope.WRITE),
                    bounds.scripts(),
                    List.of(),
                    bounds.pin(),
                    requireNonNullElse(bounds.workspace(), key.tenant()),
                    key.scopes().contains(Scope.HEADLESS_ONLY))));
    open.put(session.id, session);
    return session;
  }

  /** Another key's session is as unknown as one that has ended. */
  Session find(@Nullable String id, ApiKey key) {
    if (id == null) {
      throw new Refusal(400, "Mcp-Session-Id is missing; begin with initialize");
    }
    Session session = open.get(id);
    if (session == null || !session.keyId.equals(key.id())) {
      throw new Refusal(404, "there is no such session; begin another with initialize");
    }
    session.touch();
    return session;
  }

  void end(Session session) {
    lastSeen = System.nanoTime();
    open.remove(session.id);
    session.peer.cancelAll();
    session.ended.complete(true);
  }

  /** Ends those that were abandoned, and those whose keys are not among the living. */
  void sweep(Supplier<Set<String>> livingKeys) {
    List<Session> known = List.copyOf(open.values());
    Set<String> living = known.isEmpty() ? Set.of() : livingKeys.get();
    for (Session session : known) {
      if (session.peer.isBusy()) {
        session.touch();
      }
      if (!living.contains(session.keyId)
          || System.nanoTime() - session.seen > ABANDONED.toNanos()) {
        end(session);
      }
    }
  }

  int count() {
    return open.size();
  }

  /** How long there has been none. */
  Duration idle() {
    return open.isEmpty() ? Duration.ofNanos(System.nanoTime() - lastSeen) : Duration.ZERO;
  }
}
