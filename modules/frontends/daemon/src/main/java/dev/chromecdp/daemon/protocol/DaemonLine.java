package dev.chromecdp.daemon.protocol;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.security.MessageDigest;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A caller's connection to a daemon that has proved itself. It serves one greeting. */
public final class DaemonLine implements AutoCloseable {
  private static final int PROOF_MILLIS = 3000;
  private static final int ENDING_MILLIS = 20_000;

  private final Socket socket;

  /** What came of a request. */
  public sealed interface Outcome {
    /** The command ran. {@code out} must be read before the line is closed. */
    record Ended(int exit, InputStream out) implements Outcome {}

    /** The command did not run, and is the caller's to run. */
    record HandedOver() implements Outcome {}
  }

  private DaemonLine(Socket socket) {
    this.socket = socket;
  }

  /** Nothing, unless the daemon that wrote the address is there and is taking callers. */
  public static Optional<DaemonLine> open(DaemonAddress address, Greeting greeting) {
    DaemonLine line = new DaemonLine(new Socket(Proxy.NO_PROXY));
    if (line.greet(address, greeting)) {
      return Optional.of(line);
    }
    line.close();
    return Optional.empty();
  }

  /** Ends the daemon and waits until it has gone. Tells whether there was one. */
  public static boolean end(DaemonAddress address, Greeting greeting) {
    Optional<DaemonLine> opened = open(address, greeting);
    opened.ifPresent(line -> line.awaitEnd(address));
    return opened.isPresent();
  }

  /**
   * Sends the command, and passes on what it writes until it ends, or this thread is interrupted.
   * After an exception it may have run.
   */
  public Outcome ask(
      Request request, Consumer<String> out, Consumer<String> err, Predicate<String> confirm)
      throws IOException {
    socket.setSoTimeout(0);
    socket.getOutputStream().write(request.encode());
    Fields frames = new Fields(socket.getInputStream(), Long.MAX_VALUE);
    while (true) {
      switch (Frame.parse(frames.next())) {
        case Frame.Nudge _ -> {}
        case Frame.Note note -> err.accept(note.text());
        case Frame.Question question ->
            socket.getOutputStream().write(confirm.test(question.text()) ? 'y' : 'n');
        case Frame.Streamed streamed -> {
          out.accept(streamed.text());
          if (Thread.interrupted()) {
            return new Outcome.Ended(0, InputStream.nullInputStream());
          }
        }
        case Frame.Exit exit -> {
          return new Outcome.Ended(exit.status(), frames.rest());
        }
        case Frame.Handover _ -> {
          return new Outcome.HandedOver();
        }
      }
    }
  }

  @Override
  public void close() {
    Sockets.close(socket);
  }

  private boolean greet(DaemonAddress address, Greeting greeting) {
    byte[] proof = Fields.encode(List.of(address.proof()));
    try {
      socket.connect(new InetSocketAddress(DaemonAddress.LOOPBACK, address.port()), PROOF_MILLIS);
      socket.setTcpNoDelay(true);
      socket.setSoTimeout(PROOF_MILLIS);
      socket.getOutputStream().write(greeting.bytes(address));
      return MessageDigest.isEqual(proof, Sockets.readOnce(socket, proof.length));
    } catch (IOException _) {
      return false;
    }
  }

  private void awaitEnd(DaemonAddress address) {
    try (socket) {
      socket.setSoTimeout(ENDING_MILLIS);
      socket.getInputStream().transferTo(OutputStream.nullOutputStream());
    } catch (SocketTimeoutException _) {
      throw new Failure(
          ErrorCode.DAEMON_ERROR,
          "the daemon was told to stop, but is still running",
          "end process " + address.pid());
    } catch (IOException _) {
      // A reset says that it has gone, as the end of the stream does.
    }
  }
}
