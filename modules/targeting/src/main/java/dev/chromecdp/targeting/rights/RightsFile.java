package dev.chromecdp.targeting.rights;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.PrivateFiles;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.UnaryOperator;
import tools.jackson.databind.JsonNode;

/** The usual store: one file, which every process of the user shares. */
final class RightsFile implements RightsStore {
  private static final int VERSION = 1;
  private static final Duration LONGEST_LOCKING = Duration.ofSeconds(5);

  /** A process may ask for a file's lock only once at a time. */
  private static final Object WRITER = new Object();

  private final Path file;

  private volatile Copy copy = new Copy(List.of(), Rights.NONE);

  /** Each write makes a new file, so its identity, time and size tell whether this is current. */
  private record Copy(List<Object> stamp, Rights rights) {}

  RightsFile(Path file) {
    this.file = file;
  }

  @Override
  public Rights read() {
    List<Object> stamp = stamp();
    Copy known = copy;
    if (!known.stamp.equals(stamp)) {
      known = new Copy(stamp, load());
      copy = known;
    }
    return known.rights;
  }

  @Override
  public void update(UnaryOperator<Rights> change) {
    Path lock = PrivateFiles.folder(requireNonNull(file.getParent())).resolve("workspaces.lock");
    synchronized (WRITER) {
      try (FileChannel channel =
          FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
        // Unlike waiting for the lock, trying for it also works for a command that is cancelled.
        for (Deadline limit = Deadline.in(LONGEST_LOCKING); channel.tryLock() == null; ) {
          if (limit.passed()) {
            throw new IOException("another process does not let go of it");
          }
          LockSupport.parkNanos(1_000_000);
        }
        Rights before = load();
        Rights after = change.apply(before);
        if (!after.equals(before)) {
          PrivateFiles.write(file, Json.write(Json.object("version", VERSION, "rights", after)));
          copy = new Copy(stamp(), after);
        }
      } catch (IOException e) {
        throw Failure.file("lock", lock, e);
      }
    }
  }

  private List<Object> stamp() {
    try {
      BasicFileAttributes found = Files.readAttributes(file, BasicFileAttributes.class);
      return List.of(
          requireNonNullElse(found.fileKey(), ""), found.lastModifiedTime(), found.size());
    } catch (NoSuchFileException _) {
      return List.of();
    } catch (IOException e) {
      throw unreadable(Failure.file("read", file, e).getMessage());
    }
  }

  private Rights load() {
    try {
      JsonNode stored = PrivateFiles.read(file).map(Json::parse).orElse(null);
      if (stored == null) {
        return Rights.NONE;
      }
      if (stored.required("version").asInt() != VERSION) {
        throw new Failure(ErrorCode.GENERIC, file + " is of another version of chrome-cdp", "");
      }
      return requireNonNull(Json.as(Rights.class, stored.required("rights")));
    } catch (Failure failure) {
      throw unreadable(failure.getMessage());
    } catch (RuntimeException _) {
      throw unreadable(file + " is damaged");
    }
  }

  private Failure unreadable(String cause) {
    return Authority.unreadable(
        cause, "mend %s, or delete it to forget every workspace, lease and pause".formatted(file));
  }
}
