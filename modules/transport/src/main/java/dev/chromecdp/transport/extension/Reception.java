package dev.chromecdp.transport.extension;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Quietly;
import java.io.EOFException;
import java.io.IOException;
import java.net.ServerSocket;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Predicate;
import tools.jackson.core.JacksonException;

/**
 * Listens on a pairing's port, on loopback, and keeps the profiles that have proved themselves. A
 * port belongs to the whole process, and so does this.
 */
public final class Reception {
  /** By then each running extension has knocked, which it does twice a second. */
  private static final Duration ROLL_CALL = Duration.ofSeconds(1);

  private static final Duration GLANCE = Duration.ofMillis(10);
  private static final int MOST_CALLERS = 64;
  private static final Map<Pairing, Reception> OPEN = new ConcurrentHashMap<>();

  private final Pairing pairing;
  private final ServerSocket server;
  private final CompletableFuture<Boolean> shut = new CompletableFuture<>();
  private final Set<Line> lines = ConcurrentHashMap.newKeySet();
  private final Map<String, Peer> peers = new ConcurrentSkipListMap<>();

  /** When we began to listen, or a profile last left, which may be about to come back. */
  private volatile long unsettledAt = System.nanoTime();

  private Reception(Pairing pairing) {
    this.pairing = pairing;
    try {
      server = Pairing.listen(pairing.port());
    } catch (IOException _) {
      throw new Failure(
          ErrorCode.CONNECTION_FAILED,
          "another process holds the extension's port, " + pairing.port(),
          "if that is chrome-cdp's daemon, leave out --no-daemon; otherwise chrome-cdp extension"
              + " path --renew moves the extension to a free port");
    }
    Thread.ofPlatform().daemon().name("extension-door").start(this::admit);
  }

  /** The one for this pairing, which begins to listen if it has not. */
  public static Reception open(Pairing pairing) {
    return OPEN.computeIfAbsent(pairing, Reception::new);
  }

  public static Optional<Reception> ifOpen(Pairing pairing) {
    return Optional.ofNullable(OPEN.get(pairing));
  }

  public static void closeAll() {
    OPEN.values().forEach(Reception::close);
  }

  /** The profiles that are connected now, in the order of their ids. */
  public List<Peer> peers() {
    return List.copyOf(peers.values());
  }

  /**
   * All the profiles: it waits until each has had time to connect, and {@code patience} for one.
   */
  public List<Peer> everyone(Duration patience) {
    var _ = await(_ -> false, ROLL_CALL);
    var _ = await(_ -> true, patience);
    return peers();
  }

  /** {@code patience} runs from when it could first have connected, so it is spent only once. */
  public Optional<Peer> await(Predicate<Peer> wanted, Duration patience) {
    while (true) {
      Optional<Peer> found = peers.values().stream().filter(wanted).findFirst();
      if (found.isPresent() || System.nanoTime() - unsettledAt >= patience.toNanos()) {
        return found;
      }
      Deadline.in(GLANCE).pause(GLANCE);
    }
  }

  private void close() {
    Quietly.close(server);
    shut.join(); // The port is free only once nothing waits on it.
    OPEN.remove(pairing, this);
    lines.forEach(Line::close);
  }

  private void admit() {
    while (!server.isClosed()) {
      try {
        Line line = new Line(server.accept());
        if (lines.size() < MOST_CALLERS && lines.add(line) && !server.isClosed()) {
          Thread.ofPlatform().daemon().name("extension-reader").start(() -> receive(line));
        } else {
          line.close();
        }
      } catch (IOException _) {
        Deadline.in(GLANCE).pause(GLANCE); // We are closing, or are out of descriptors.
      }
    }
    shut.complete(true);
  }

  private void receive(Line line) {
    try (line) {
      Peer peer = Peer.greet(line, pairing).orElseThrow(EOFException::new);
      // A copy of a profile's folder has the same id, and must not displace the original.
      if (peers.putIfAbsent(peer.about().id(), peer) == null) {
        peer.serve(
            () -> {
              unsettledAt = System.nanoTime();
              peers.remove(peer.about().id());
            });
      } else {
        Deadline.in(ROLL_CALL).pause(ROLL_CALL.dividedBy(2));
      }
    } catch (IOException | JacksonException _) {
      // It was a knock or a stranger, or the browser has gone.
    } finally {
      lines.remove(line);
    }
  }
}
