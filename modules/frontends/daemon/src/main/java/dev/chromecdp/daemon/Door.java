package dev.chromecdp.daemon;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Quietly;
import dev.chromecdp.daemon.protocol.Caller;
import dev.chromecdp.daemon.protocol.DaemonAddress;
import dev.chromecdp.daemon.protocol.Greeting;
import dev.chromecdp.daemon.protocol.Sockets;
import java.io.IOException;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;

/**
 * The daemon's port. Any local user or web page can reach it, so it says nothing to a connection
 * that does not begin with the secret, and spends little on one.
 */
final class Door {
  private static final int MOST_STRANGERS = 64;
  private static final int PATIENCE_MILLIS = 5000;

  private final Executor threads;
  private final ServerSocket listener;
  private final DaemonAddress address;

  /** A connection is here from its arrival until its first read returns. */
  private final BlockingQueue<Socket> strangers = new ArrayBlockingQueue<>(MOST_STRANGERS);

  /** Serves a caller that has given the secret. The connection is closed when it returns. */
  interface Receiver {
    void receive(Greeting greeting, Caller caller) throws IOException;
  }

  Door(Executor threads) throws IOException {
    this.threads = threads;
    listener = new ServerSocket(0, 256, DaemonAddress.LOOPBACK);
    address = DaemonAddress.fresh(listener.getLocalPort());
  }

  DaemonAddress address() {
    return address;
  }

  /** A caller is served by the thread that accepted it, which is awake already. */
  void open(Receiver receiver) {
    threads.execute(
        () -> {
          while (!listener.isClosed()) {
            try {
              Socket socket = listener.accept();
              remember(socket);
              open(receiver);
              admit(socket, receiver);
              return;
            } catch (IOException _) {
              // The door has been closed, or the process is out of descriptors for now.
              Deadline.in(Duration.ofMillis(50)).pause(Duration.ofMillis(50));
            }
          }
        });
  }

  void close() {
    Quietly.close(listener);
  }

  /** The oldest stranger makes room, so that silent ones cannot keep a true caller out. */
  private void remember(Socket socket) {
    while (!strangers.offer(socket)) {
      Optional.ofNullable(strangers.poll()).ifPresent(Quietly::close);
    }
  }

  private void admit(Socket socket, Receiver receiver) {
    try (socket) {
      socket.setTcpNoDelay(true);
      socket.setSoTimeout(PATIENCE_MILLIS);
      Optional<Greeting> greeting =
          Greeting.of(Sockets.readOnce(socket, Greeting.LONGEST), address);
      if (strangers.remove(socket) && greeting.isPresent()) {
        receiver.receive(greeting.get(), new Caller(socket));
      }
    } catch (IOException _) {
      strangers.remove(socket); // It left, fell silent or spoke nonsense, and nothing has run.
    }
  }
}
