package dev.chromecdp.mcp.protocol;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Splits a stream at line feeds, and holds no more than a limit of any line. */
final class Lines {
  private Lines() {}

  /** Passes on each line that is not blank, until the stream ends. */
  static void split(InputStream in, int longest, Consumer<byte[]> each, Runnable tooLong)
      throws IOException {
    byte[] buffer = new byte[16_384];
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
      int start = 0;
      for (int at = 0; at <= count; at++) {
        if (at == count || buffer[at] == '\n') {
          line.write(buffer, start, Math.min(at - start, longest + 1 - line.size()));
          start = at + 1;
          if (at < count) {
            pass(line.toByteArray(), longest, each, tooLong);
            line = new ByteArrayOutputStream();
          }
        }
      }
    }
    pass(line.toByteArray(), longest, each, tooLong);
  }

  private static void pass(byte[] line, int longest, Consumer<byte[]> each, Runnable tooLong) {
    if (line.length > longest) {
      tooLong.run();
    } else if (IntStream.range(0, line.length).anyMatch(at -> !Character.isWhitespace(line[at]))) {
      each.accept(line);
    }
  }
}
