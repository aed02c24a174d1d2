package dev.chromecdp.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.verbs.pipeline.Reply;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;

/** The caller's standard output and error, as bytes, so that no locale comes between. */
record Streams(PrintStream out, PrintStream error) {
  static Streams ofThisProcess() {
    return new Streams(System.out, System.err);
  }

  void err(String text) {
    error.writeBytes(text.getBytes(UTF_8));
    error.flush();
  }

  int show(Reply reply) {
    err(reply.err());
    out.writeBytes(reply.out());
    return checked(reply.exit());
  }

  int finish(int exit, InputStream body) throws IOException {
    body.transferTo(out);
    return checked(exit);
  }

  /** A command whose output was lost has not succeeded. */
  private int checked(int exit) {
    if (!out.checkError()) {
      return exit;
    }
    err("chrome-cdp: cannot write to standard output\n");
    return ErrorCode.GENERIC.exit();
  }
}
