package dev.chromecdp.core;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Optional;

/** A lock between processes, which the system releases when its holder dies. */
public final class ProcessLock implements AutoCloseable {
  private final FileChannel channel;

  private ProcessLock(FileChannel channel) {
    this.channel = channel;
  }

  /** The lock, or nothing if another process still holds it at the deadline. */
  public static Optional<ProcessLock> take(Path file, Deadline deadline) {
    PrivateFiles.folder(requireNonNull(file.getParent()));
    try {
      FileChannel channel =
          FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      while (channel.tryLock() == null) {
        if (deadline.passed()) {
          channel.close();
          return Optional.empty();
        }
        deadline.pause(Duration.ofMillis(10));
      }
      return Optional.of(new ProcessLock(channel));
    } catch (IOException e) {
      throw Failure.file("lock", file, e);
    }
  }

  @Override
  public void close() {
    Quietly.close(channel);
  }
}
