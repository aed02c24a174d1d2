package dev.chromecdp.daemon.protocol;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.verbs.pipeline.Live;
import dev.chromecdp.verbs.pipeline.Reply;
import dev.chromecdp.verbs.pipeline.Sampling;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.function.Supplier;

/** The daemon's end of a connection whose other end has given the secret. */
public final class Caller implements Live {
  /** Up to here bash copies text sooner than {@code cat} starts. */
  private static final int BRIEF = 8192;

  /** The caller reads none until it has written everything, so they must fit in its buffer. */
  private static final int MOST_NUDGES = 4096;

  private static final Duration LONGEST_SILENCE = Duration.ofDays(365);

  private final Socket socket;

  /** Filled by {@link #awaitLeaving}, which is the one reader once the request is in. */
  private final BlockingQueue<Supplier<Optional<String>>> answers = new ArrayBlockingQueue<>(1);

  public Caller(Socket socket) {
    this.socket = socket;
  }

  public void prove(DaemonAddress address) {
    send(Fields.encode(List.of(address.proof())));
  }

  /** The caller's command, or nothing if it was too long and the caller has been told so. */
  public Optional<Request> request() throws IOException {
    try {
      return Optional.of(Request.read(new Nudging(socket.getInputStream())));
    } catch (Fields.TooLong _) {
      reply(
          new Reply(
              ErrorCode.USAGE.exit(),
              new byte[0],
              "chrome-cdp: the command is longer than the daemon's limit of %d MiB\n"
                  .formatted(Request.LIMIT >> 20)));
      awaitLeaving(); // Closing on unread bytes would reset the connection, and lose the reply.
      return Optional.empty();
    }
  }

  @Override
  public void out(String text) {
    send(new Frame.Streamed(text).encode());
  }

  @Override
  public void err(String text) {
    send(new Frame.Note(text).encode());
  }

  @Override
  public Optional<String> readLine() {
    send(new Frame.Input().encode());
    return Deadline.in(LONGEST_SILENCE).poll(answers).flatMap(Supplier::get);
  }

  /** The front end keeps the time, and answers with nothing once it is up. */
  @Override
  public Optional<String> sample(Sampling sampling) {
    send(new Frame.Question(Json.write(sampling)).encode());
    return Deadline.in(LONGEST_SILENCE).poll(answers).flatMap(Supplier::get);
  }

  @Override
  public void progress(String line) {
    send(new Frame.Progress(line).encode());
  }

  public void handOver() {
    send(new Frame.Handover().encode());
  }

  public synchronized void reply(Reply reply) {
    if (!reply.err().isEmpty()) {
      send(new Frame.Note(reply.err()).encode());
    }
    byte[] out = reply.out();
    boolean brief = isBrief(out);
    byte[] exit = new Frame.Exit(reply.exit(), brief).encode();
    if (brief) {
      send(ByteBuffer.allocate(exit.length + out.length).put(exit).put(out).array());
    } else {
      send(exit);
      send(out);
    }
    try {
      socket.shutdownOutput();
    } catch (IOException _) {
      // The caller has gone.
    }
  }

  /** Returns when the caller has gone, or the connection has been closed at this end. */
  public void awaitLeaving() {
    try {
      socket.setSoTimeout(0);
      InputStream in = socket.getInputStream();
      try {
        while (true) {
          // A line is sent only when it is asked for, so nothing follows it in the buffer.
          String field = new Fields(new Nudging(in), Request.LIMIT).next();
          answers.offer(() -> field.isEmpty() ? Optional.empty() : Optional.of(field.substring(1)));
        }
      } catch (Fields.TooLong _) {
        answers.offer(
            () -> {
              throw Failure.usage(
                  "a line of standard input is longer than %d MiB".formatted(Request.LIMIT >> 20),
                  "put what is long in a file, and name the file");
            });
        in.transferTo(OutputStream.nullOutputStream());
      }
    } catch (IOException _) {
      // That is leaving.
    }
  }

  private synchronized void send(byte[] bytes) {
    try {
      socket.getOutputStream().write(bytes);
    } catch (IOException _) {
      // The caller has gone, which awaitLeaving tells.
    }
  }

  private static boolean isBrief(byte[] out) {
    if (out.length > BRIEF) {
      return false;
    }
    for (byte b : out) {
      if (b == 0 || b == 1 || b == 127) { // Bash cannot hold NUL, and marks text with the others.
        return false;
      }
    }
    return true;
  }

  /**
   * Bash splits a write at each newline, and Nagle's algorithm holds the rest back until the first
   * part is acknowledged. Unless data goes the other way, that takes 40 ms.
   */
  private final class Nudging extends java.io.FilterInputStream {
    private int reads;

    Nudging(InputStream in) {
      super(in);
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      if (reads++ > 0 && reads <= MOST_NUDGES) {
        send(new Frame.Nudge().encode());
      }
      return super.read(buffer, offset, length);
    }
  }
}
