package dev.chromecdp.core;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A file that a command makes for its caller. It appears whole or not at all, and keeps to the
 * {@link Bounds} of the command that is running. Text goes through {@link Masking}.
 */
public final class OutputFile {
  /** These name the open files of whoever opens them, and the daemon's are its log and its jars. */
  private static final Pattern DESCRIPTOR =
      Pattern.compile("/dev/std(in|out|err)|/(dev|proc/self)/fd/.*");

  private final Path path;
  private final boolean named;
  private final boolean replaces;
  private boolean secret;
  private boolean verbatim;

  private OutputFile(Path path, boolean named) {
    this.path = path;
    this.named = named;
    Bounds bounds = Bounds.current();
    replaces = named && !bounds.apply();
    Path folder = path.getParent();
    if (folder == null || Files.isDirectory(path)) {
      throw unwritable("it is a folder", "name a file in it");
    }
    if (DESCRIPTOR.matcher(path.normalize().toString()).matches()) {
      throw unwritable(
          "the daemon does not share your open files", "name a file, or use -o - and a pipe");
    }
    bounds.requireReachable(folder);
    if (named) {
      bounds.requireNew(path);
    }
    if (!Files.isDirectory(folder)) {
      throw unwritable("there is no folder " + folder, "create the folder, or choose another path");
    }
    if (!Files.isWritable(Files.exists(path) && replaces ? path : folder)) {
      throw unwritable("permission denied", "choose another path");
    }
  }

  /** The file that the caller named. Fails at once if it could not be written. */
  public static OutputFile replacing(Path path) {
    return new OutputFile(path, true);
  }

  /**
   * A file whose name we chose. If the name is taken, it gains {@code -1}, {@code -2} and so on.
   */
  public static OutputFile beside(Path path) {
    return new OutputFile(path, false);
  }

  /** Makes it a file that only its owner can read, from its first byte. */
  public OutputFile ownerOnly() {
    secret = true;
    return this;
  }

  /** Leaves secrets in: for a download, or a file that is there to hold them. */
  public OutputFile verbatim() {
    verbatim = true;
    return this;
  }

  /** Writes the content, and gives the path at which it ended up. */
  public Path write(byte[] content) {
    return write(new ByteArrayInputStream(content));
  }

  public Path write(InputStream given) {
    try {
      InputStream content = verbatim || !Masking.active() ? given : masked(given);
      if (replaces && Files.exists(path) && !Files.isRegularFile(path)) {
        try (OutputStream device = Files.newOutputStream(path)) {
          content.transferTo(device);
        }
        return path;
      }
      Path target = replaces && Files.exists(path) ? path.toRealPath() : path;
      // A temporary file is made readable by its owner alone.
      Path draft =
          secret
              ? Files.createTempFile(target.resolveSibling("."), ".chrome-cdp-", "")
              : target.resolveSibling(".chrome-cdp-" + UUID.randomUUID());
      try {
        try (OutputStream out = Files.newOutputStream(draft)) {
          content.transferTo(out);
        }
        return (replaces
                ? Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE)
                : moveToFreeName(draft))
            .normalize();
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw Failure.file("write", path, e);
    }
  }

  /** Only what begins as text is read into memory. */
  private static InputStream masked(InputStream content) throws IOException {
    byte[] start = content.readNBytes(1 << 16);
    InputStream whole = new SequenceInputStream(new ByteArrayInputStream(start), content);
    return IntStream.range(0, start.length).anyMatch(at -> start[at] == 0)
        ? whole
        : new ByteArrayInputStream(Masking.content(whole.readAllBytes()));
  }

  private Path moveToFreeName(Path draft) throws IOException {
    String name = String.valueOf(path.getFileName());
    int dot = name.lastIndexOf('.') > 0 ? name.lastIndexOf('.') : name.length();
    for (int count = 0; ; count++) {
      Path candidate =
          path.resolveSibling(
              name.substring(0, dot) + (count == 0 ? "" : "-" + count) + name.substring(dot));
      try {
        // Creating the file claims the name, even against another command that wants it now.
        return Files.move(draft, Files.createFile(candidate), StandardCopyOption.ATOMIC_MOVE);
      } catch (FileAlreadyExistsException e) {
        if (named) {
          throw e;
        }
      }
    }
  }

  private Failure unwritable(String reason, String hint) {
    return new Failure(ErrorCode.GENERIC, "cannot write %s: %s".formatted(path, reason), hint);
  }
}
