package dev.chromecdp.plugin.files;

import static java.util.Objects.requireNonNull;

import dev.chromecdp.core.Environment;
import dev.chromecdp.core.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A file that can be uploaded.
 *
 * @param path keeps the name that was given, which the page sees, even if that is a link's
 * @param real where the content is, which the policy judges
 */
record LocalFile(Path path, Path real, long size) {
  static LocalFile of(String typed, Environment environment) {
    Path given = environment.resolve(typed);
    try {
      Path real = given.toRealPath();
      if (!Files.isRegularFile(real)) {
        throw unfit(given, Files.isDirectory(real) ? "it is a folder" : "it is not a plain file");
      }
      if (!Files.isReadable(real)) {
        throw unfit(given, "permission denied");
      }
      // Chrome refuses a path that has ".." in it.
      return new LocalFile(
          requireNonNull(given.getParent()).toRealPath().resolve(given.getFileName()),
          real,
          Files.size(real));
    } catch (IOException e) {
      Failure failure = Failure.file("upload", given.normalize(), e);
      throw Failure.usage(failure.getMessage(), failure.hint());
    }
  }

  String name() {
    return String.valueOf(path.getFileName());
  }

  static List<String> paths(List<LocalFile> files) {
    return files.stream().map(file -> file.path().toString()).toList();
  }

  private static Failure unfit(Path path, String reason) {
    return Failure.usage(
        "cannot upload %s: %s".formatted(path.normalize(), reason), "name files that you can read");
  }
}
