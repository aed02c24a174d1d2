package dev.chromecdp.capture.film;

import static java.util.stream.Collectors.toCollection;

import dev.chromecdp.core.Bounds;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.OutputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A folder of numbered PNGs. Whatever else is in it stays. */
public final class FrameFolder {
  private static final Pattern FRAME = Pattern.compile("frame-\\d{5}\\.png");

  private final Path path;

  /** Fails at once if it could not be written. */
  public FrameFolder(Path path) {
    this.path = path.normalize();
    Bounds.current().requireNew(this.path);
    if (Files.exists(path) && !Files.isDirectory(path)) {
      throw new Failure(
          ErrorCode.GENERIC,
          "cannot write %s: it is not a folder".formatted(path),
          "name a folder with -o");
    }
    var _ = OutputFile.beside(Files.exists(path) ? path.resolve(".chrome-cdp") : path);
  }

  /** Replaces the frames that it has. */
  public Path write(List<byte[]> frames) {
    try {
      Files.createDirectories(path);
      Set<Path> stale;
      try (Stream<Path> files = Files.list(path)) {
        stale =
            files
                .filter(file -> FRAME.matcher(String.valueOf(file.getFileName())).matches())
                .collect(toCollection(HashSet::new));
      }
      for (int i = 0; i < frames.size(); i++) {
        Path file = path.resolve(String.format(Locale.ROOT, "frame-%05d.png", i + 1));
        OutputFile.replacing(file).write(frames.get(i));
        stale.remove(file);
      }
      for (Path file : stale) {
        Files.delete(file);
      }
      return path;
    } catch (IOException e) {
      throw Failure.file("write", path, e);
    }
  }
}
