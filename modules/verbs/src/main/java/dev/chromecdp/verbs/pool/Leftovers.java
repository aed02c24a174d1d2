package dev.chromecdp.verbs.pool;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.PrivateFiles;
import dev.chromecdp.core.settings.Settings;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import tools.jackson.core.JacksonException;

/**
 * A record of the tabs or Grid sessions that a run has opened, from which a later run closes them
 * if this process is killed. The first line says whose they are, and each other is an id.
 */
final class Leftovers {
  private static final int VERSION = 1;

  private final Path folder;
  private final String where;
  private final Path file;

  /** A process id alone may have been given to another since. */
  private record Owner(int version, String where, long pid, long started) {
    static Owner of(String where, ProcessHandle process) {
      long started = process.info().startInstant().map(Instant::getEpochSecond).orElse(0L);
      return new Owner(VERSION, where, process.pid(), started);
    }

    boolean lives() {
      // A start time is worked out from the clock, and so is not read the same every time.
      return ProcessHandle.of(pid)
          .filter(process -> process.info().command().isPresent())
          .filter(process -> Math.abs(of(where, process).started - started) < 60)
          .isPresent();
    }
  }

  /** {@code where} tells one browser or Grid from another. */
  Leftovers(Settings settings, String where) {
    this.where = where;
    folder = settings.sessionFolder().resolve("workers");
    file = folder.resolve(UUID.randomUUID() + ".open");
    PrivateFiles.write(file, Json.write(Owner.of(where, ProcessHandle.current())) + "\n");
  }

  void add(String id) {
    PrivateFiles.append(file, id + "\n");
  }

  /** Closes what processes that have died left here. */
  void sweep(Consumer<String> close) {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.open")) {
      for (Path other : files) {
        List<String> lines = PrivateFiles.read(other).orElse("").lines().toList();
        if (!lines.isEmpty() && isAbandoned(lines.getFirst())) {
          lines.stream().skip(1).forEach(close);
          PrivateFiles.delete(other);
        }
      }
    } catch (IOException e) {
      throw Failure.file("read", folder, e);
    }
  }

  void forget() {
    PrivateFiles.delete(file);
  }

  private boolean isAbandoned(String heading) {
    try {
      Owner owner = Json.as(Owner.class, Json.parse(heading));
      return owner.version == VERSION && where.equals(owner.where) && !owner.lives();
    } catch (JacksonException _) {
      return false;
    }
  }
}
