package dev.chromecdp.repl;

import dev.chromecdp.core.Json;
import dev.chromecdp.core.PrivateFiles;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.jline.reader.impl.history.DefaultHistory;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** The history, in a private file of JSON lines that several shells may add to at once. */
final class Past extends DefaultHistory {
  static final int KEPT = 5000;

  private static final int VERSION = 1;

  /** A pasted script is not worth reading at every start. */
  private static final int LONGEST = 10_000;

  private final Path file;

  Past(Path stateFolder) {
    file = stateFolder.resolve("history.jsonl");
  }

  /** Reads the file, and cuts it down when it has grown to twice what is kept. */
  void recall() {
    List<String> all = PrivateFiles.read(file).orElse("").lines().toList();
    List<String> latest = all.subList(Math.max(0, all.size() - KEPT), all.size());
    if (all.size() >= 2 * KEPT) {
      PrivateFiles.write(file, String.join("\n", latest) + "\n");
    }
    for (String entry : latest) {
      try {
        JsonNode read = Json.parse(entry);
        if (read.path("version").asInt(0) == VERSION) {
          internalAdd(Instant.EPOCH, read.path("line").asString(""));
        }
      } catch (JacksonException _) {
        // A line that was cut short costs only itself.
      }
    }
  }

  void remember(String line) {
    if (line.length() <= LONGEST && (isEmpty() || !get(last()).equals(line))) {
      internalAdd(Instant.EPOCH, line);
      PrivateFiles.append(file, Json.write(Json.object("version", VERSION, "line", line)) + "\n");
    }
  }

  /** JLine offers each line as it was typed, before its outcome tells what must be withheld. */
  @Override
  public void add(Instant time, String line) {
    moveToEnd();
  }
}
