package dev.chromecdp.plugin.recipes;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.PrivateFiles;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.targeting.CurrentTab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/** What one session has done: a file of JSON lines that only its user can read. */
final class Journal {
  private static final int VERSION = 1;

  /** Past this, the older half goes. That is some thousands of commands. */
  private static final long MOST_BYTES = 1 << 20;

  private static final Duration KEPT = Duration.ofDays(30);

  private final Path file;

  /**
   * One command. It holds nothing that was typed into a page.
   *
   * @param shell the interactive shell that it was given in
   * @param step how to do it again, if it succeeded
   */
  record Entry(
      int version,
      String ts,
      String verb,
      String origin,
      boolean ok,
      @Nullable String shell,
      @Nullable Replay step) {
    static Entry now(
        String verb, String origin, boolean ok, @Nullable String shell, @Nullable Replay step) {
      return new Entry(
          VERSION,
          Instant.now().truncatedTo(ChronoUnit.MILLIS).toString(),
          verb,
          origin,
          ok,
          shell,
          step);
    }
  }

  Journal(Settings settings) {
    String session = new CurrentTab(settings).session();
    file = settings.sessionFolder().resolve("journals/@" + session + ".ndjson");
  }

  void add(Entry entry) {
    synchronized (Journal.class) {
      long size = file.toFile().length();
      if (size == 0) {
        dropOldJournals();
      } else if (size > MOST_BYTES) {
        List<String> lines = lines().toList();
        PrivateFiles.write(file, String.join("\n", lines.subList(lines.size() / 2, lines.size())));
      }
      // The break comes first, so that a line which a crash cut short spoils no other.
      PrivateFiles.append(file, "\n" + Json.write(entry));
    }
  }

  List<Entry> entries() {
    return lines().flatMap(Journal::parse).toList();
  }

  void clear() {
    PrivateFiles.delete(file);
  }

  private Stream<String> lines() {
    return PrivateFiles.read(file).orElse("").lines().filter(line -> !line.isEmpty());
  }

  private static Stream<Entry> parse(String line) {
    try {
      return Stream.of(Json.as(Entry.class, Json.parse(line)));
    } catch (JacksonException _) {
      return Stream.empty();
    }
  }

  private void dropOldJournals() {
    Path folder = PrivateFiles.folder(Objects.requireNonNull(file.getParent()));
    long oldest = Instant.now().minus(KEPT).toEpochMilli();
    try (Stream<Path> files = Files.list(folder)) {
      files.filter(each -> each.toFile().lastModified() < oldest).forEach(PrivateFiles::delete);
    } catch (IOException e) {
      throw Failure.file("read", folder, e);
    }
  }
}
