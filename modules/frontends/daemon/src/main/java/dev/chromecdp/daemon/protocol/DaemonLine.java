package dev.chromecdp.daemon.protocol;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Quietly;
import dev.chromecdp.verbs.pipeline.Live;
import dev.chromecdp.verbs.pipeline.Reply;
import dev.chromecdp.verbs.pipeline.Sampling;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.security.MessageDigest;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** A caller's connection to a daemon that has proved itself. It serves one greeting. */
public final class DaemonLine implements AutoCloseable {
  private static final int PROOF_MILLIS = 3000;
  private static final int STOPPING_MILLIS = 5000;
  private static final int ENDING_MILLIS = 20_000;

  private final Socket socket;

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
   * Gives nothing if the command has not run and is the caller's to run. After an exception it may
   * have run.
   */
  public Optional<Reply> ask(Request request, Live live) throws IOException {
    socket.setSoTimeout(0);
    socket.getOutputStream().write(request.encode());
    live.stoppableBy(this::stop);
    Fields frames = new Fields(socket.getInputStream(), Long.MAX_VALUE);
    while (true) {
      switch (Frame.read(frames)) {
        case Frame.Nudge _ -> {}
        case Frame.Note note -> live.err(note.text());
        case Frame.Progress progress -> live.progress(progress.text());
        case Frame.Input _ -> answer(live.readLine());
        case Frame.Question question ->
            answer(live.sample(Json.as(Sampling.class, Json.parse(question.json()))));
        case Frame.Streamed streamed -> {
          live.out(streamed.text());
          if (Thread.interrupted()) {
            return Optional.of(new Reply(0, new byte[0], ""));
          }
        }
        case Frame.Exit exit -> {
          return Optional.of(new Reply(exit.status(), frames.rest().readAllBytes(), ""));
        }
        case Frame.Handover _ -> {
          return Optional.empty();
        }
      }
    }
  }

  @Override
  public void close() {
    Quietly.close(socket);
  }

  /** A command that has been stopped meanwhile gets no answer. */
  private void answer(Optional<String> text) throws IOException {
    if (!socket.isOutputShutdown()) {
      socket.getOutputStream().write(Fields.encode(List.of(text.map("+"::concat).orElse(""))));
    }
  }

  /** The daemon takes the end of our half as our leaving, and still says how the command ended. */
  private void stop() {
    Quietly.close(socket::shutdownOutput);
    CompletableFuture.delayedExecutor(STOPPING_MILLIS, TimeUnit.MILLISECONDS).execute(this::close);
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
