package dev.chromecdp.addressing;

import static java.util.Objects.requireNonNullElse;

import dev.chromecdp.core.Environment;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.PrivateFiles;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.SequencedMap;
import tools.jackson.core.JacksonException;

/**
 * Gives out the numbers of a tab's refs. They are taken from a file a block at a time, so that no
 * later process gives one out again.
 */
final class RefNumbers {
  private static final int VERSION = 1;
  private static final int BLOCK = 500;
  private static final int MOST_TABS = 1000;

  private final String tabId;
  private final Path file;
  private long next;
  private long end;

  RefNumbers(String tabId, Environment environment) {
    this.tabId = tabId;
    file = environment.stateFolder().resolve("refs.json");
  }

  /** The first of {@code count} numbers in a row, all above {@code highest}. */
  synchronized long reserve(int count, long highest) {
    next = Math.max(next, highest + 1);
    if (next + count > end) {
      takeBlock(count);
    }
    next += count;
    return next - count;
  }

  private void takeBlock(int count) {
    synchronized (RefNumbers.class) {
      SequencedMap<String, Long> ends = read();
      long taken = requireNonNullElse(ends.remove(tabId), 0L);
      next = taken > end ? Math.max(next, taken) : next;
      end = next + count + BLOCK;
      ends.put(tabId, end);
      if (ends.size() > MOST_TABS) {
        ends.pollFirstEntry();
      }
      PrivateFiles.write(file, Json.write(Json.object("version", VERSION, "tabs", ends)));
    }
  }

  private SequencedMap<String, Long> read() {
    SequencedMap<String, Long> ends = new LinkedHashMap<>();
    try {
      PrivateFiles.read(file)
          .ifPresent(
              text ->
                  Json.parse(text)
                      .path("tabs")
                      .forEachEntry((tab, number) -> ends.put(tab, number.asLong())));
    } catch (JacksonException _) {
      throw new Failure(
          ErrorCode.GENERIC,
          "the record of refs (%s) is damaged".formatted(file),
          "delete the file, and use no ref from before");
    }
    return ends;
  }
}
