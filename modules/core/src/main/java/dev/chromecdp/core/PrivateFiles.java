package dev.chromecdp.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;
import java.util.stream.Stream;

/** Our own state on disk: only its user can read it, and it is never seen half written. */
public final class PrivateFiles {
  private PrivateFiles() {}

  /** Makes the folder and its parents as needed, and closes it to other users. */
  public static Path folder(Path folder) {
    try {
      Files.createDirectories(folder);
      restrict(folder, "rwx------");
      return folder;
    } catch (IOException e) {
      throw Failure.file("create", folder, e);
    }
  }

  /** Replaces the file in one step. */
  public static void write(Path file, String content) {
    write(file, content.getBytes(UTF_8));
  }

  public static void write(Path file, byte[] content) {
    try {
      // A temporary file is made readable by its owner alone.
      Path draft = Files.createTempFile(folder(requireNonNull(file.getParent())), ".draft", "");
      try {
        Files.move(Files.write(draft, content), file, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw Failure.file("write", file, e);
    }
  }

  /** Adds to the end of a file, in a folder that may be shared with other things. */
  public static void append(Path file, String content) {
    try {
      if (!Files.exists(file)) {
        Files.createDirectories(requireNonNull(file.getParent()));
        restrict(
            Files.writeString(file, "", StandardOpenOption.CREATE, StandardOpenOption.APPEND),
            "rw-------");
      }
      Files.writeString(file, content, StandardOpenOption.APPEND);
    } catch (IOException e) {
      throw Failure.file("write", file, e);
    }
  }

  /** The file's text, or nothing if there is no such file. */
  public static Optional<String> read(Path file) {
    try {
      return Optional.of(Files.readString(file));
    } catch (NoSuchFileException _) {
      return Optional.empty();
    } catch (IOException e) {
      throw Failure.file("read", file, e);
    }
  }

  public static void delete(Path file) {
    try {
      Files.deleteIfExists(file);
    } catch (IOException e) {
      throw Failure.file("delete", file, e);
    }
  }

  /** Deletes a folder with all that is in it, if it is there. Links are not followed. */
  public static void deleteFolder(Path folder) {
    try (Stream<Path> all = Files.walk(folder)) {
      all.toList().reversed().forEach(PrivateFiles::delete);
    } catch (NoSuchFileException _) {
      // There is nothing to delete.
    } catch (IOException e) {
      throw Failure.file("delete", folder, e);
    }
  }

  private static void restrict(Path path, String permissions) throws IOException {
    if (path.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(permissions));
    }
  }
}
