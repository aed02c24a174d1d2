package dev.chromecdp.plugin.console;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Masking;
import dev.chromecdp.core.OutputFile;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Output;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** Where a trace goes, and whether it stays gzipped there. DevTools opens both forms. */
record TraceFile(OutputFile file, boolean gzipped) {
  record Saved(Path path, long bytes) {}

  static void validate(Output output) {
    if (output.isStandardOutput()) {
      throw Failure.usage("a trace is written to a file", "give -o a path, such as trace.json");
    }
  }

  /** Fails at once if the file could not be written. */
  static TraceFile of(Output output, Context context) {
    return new TraceFile(output.file(context, "trace.json"), output.extension().equals("gz"));
  }

  Saved write(InputStream packed) {
    try (InputStream content = gzipped ? masked(packed) : new GZIPInputStream(packed, 1 << 16)) {
      Path path = file.write(content);
      return new Saved(path, Files.size(path));
    } catch (IOException e) {
      throw Failure.file("read", Path.of("the trace"), e);
    }
  }

  /** The file would not find a secret in what is packed. */
  private static InputStream masked(InputStream packed) throws IOException {
    if (!Masking.active()) {
      return packed;
    }
    ByteArrayOutputStream again = new ByteArrayOutputStream();
    try (InputStream in = new GZIPInputStream(packed, 1 << 16);
        GZIPOutputStream out = new GZIPOutputStream(again)) {
      out.write(Masking.content(in.readAllBytes()));
    }
    return new ByteArrayInputStream(again.toByteArray());
  }
}
