package dev.chromecdp.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.verbs.pipeline.Live;
import dev.chromecdp.verbs.pipeline.Reply;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Optional;

/** The caller's standard streams, in UTF-8, so that no locale comes between. */
final class Streams implements Live {
  private final BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
  private final PrintStream out;
  private final PrintStream error;
  private volatile boolean streaming;

  private Streams(PrintStream out, PrintStream error) {
    this.out = out;
    this.error = error;
  }

  static Streams ofThisProcess() {
    return new Streams(System.out, System.err);
  }

  /** Whether a command has begun to stream, and has not ended. */
  boolean isStreaming() {
    return streaming;
  }

  @Override
  public void out(String text) {
    if (text.isEmpty()) {
      streaming = true;
    }
    out.writeBytes(text.getBytes(UTF_8));
    if (out.checkError()) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void err(String text) {
    error.writeBytes(text.getBytes(UTF_8));
    error.flush();
  }

  @Override
  public Optional<String> readLine() {
    try {
      return Optional.ofNullable(in.readLine());
    } catch (IOException e) {
      throw Failure.file("read", Path.of("/dev/stdin"), e);
    }
  }

  /** Java has a console only if standard output is the terminal too. */
  @Override
  public Optional<String> readUnseen(String prompt) {
    return Optional.ofNullable(System.console())
        .map(console -> console.readPassword("%s", prompt))
        .map(String::new);
  }

  int show(Reply reply) {
    err(reply.err());
    out.writeBytes(reply.out());
    return checked(reply.exit());
  }

  /** A command whose output was lost has not succeeded, but a stream ends when its reader does. */
  private int checked(int exit) {
    boolean streamed = streaming;
    streaming = false;
    if (!out.checkError() || streamed) {
      return exit;
    }
    err("chrome-cdp: cannot write to standard output\n");
    return ErrorCode.GENERIC.exit();
  }
}
