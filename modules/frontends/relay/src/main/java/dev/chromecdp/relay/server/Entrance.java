package dev.chromecdp.relay.server;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.transport.Provider;
import dev.chromecdp.verbs.Context;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;

/** The one port on which a daemon admits clients, and the tickets that open it. */
public final class Entrance {
  private static final int MOST_CONNECTIONS = 256;

  private final ServerSocket server;
  private final Map<List<Object>, Ticket> tickets = new ConcurrentHashMap<>();
  private final Semaphore room = new Semaphore(MOST_CONNECTIONS);

  private Entrance() {
    try {
      server = new ServerSocket(0, MOST_CONNECTIONS, InetAddress.ofLiteral("127.0.0.1"));
    } catch (IOException e) {
      throw new Failure(
          ErrorCode.DAEMON_ERROR,
          "the relay cannot listen on loopback: " + e.getMessage(),
          "check the machine's firewall and its limit of open files");
    }
    Thread.startVirtualThread(this::admit);
  }

  public static Entrance of(Context context) {
    context.host().requireLasting("the relay");
    return context.host().services().get(Entrance.class, Entrance::new);
  }

  /** The caller's ticket for this verb. Commands with the same bounds get the same one. */
  public Ticket ticket(Context context, String verb) {
    var _ = context.browser();
    tickets.forEach(
        (key, ticket) -> {
          if (!ticket.isValid() && tickets.remove(key, ticket)) {
            ticket.revoke();
          }
        });
    Ticket ticket =
        tickets.computeIfAbsent(
            key(context, verb), _ -> new Ticket(context, verb, server.getLocalPort()));
    ticket.renew(context.settings());
    return ticket;
  }

  /** Ends the caller's ticket with its clients, and says whether there was one. */
  public boolean revoke(Context context, String verb) {
    Ticket ticket = tickets.remove(key(context, verb));
    if (ticket != null) {
      ticket.revoke();
    }
    return ticket != null;
  }

  private static List<Object> key(Context context, String verb) {
    Settings settings = context.settings();
    return List.of(
        verb,
        Provider.of(settings).key(),
        context.seat().session(),
        settings.environment().stateFolder(),
        settings.environment().bounds(),
        settings.file().path(),
        settings.everyFlag(Setting.ALLOW),
        settings.get(Setting.POLICY_OFF));
  }

  private void admit() {
    while (!server.isClosed()) {
      try {
        Socket socket = server.accept();
        if (room.tryAcquire()) {
          Thread.ofPlatform().daemon().name("relay-reader").start(() -> serve(socket));
        } else {
          socket.close();
        }
      } catch (IOException _) {
        Deadline.in(Duration.ofSeconds(1)).pause(Duration.ofMillis(100)); // Out of descriptors.
      }
    }
  }

  private void serve(Socket socket) {
    try {
      new Peer(
              socket,
              path -> tickets.values().stream().filter(ticket -> ticket.opens(path)).findFirst())
          .serve();
    } finally {
      room.release();
    }
  }
}
