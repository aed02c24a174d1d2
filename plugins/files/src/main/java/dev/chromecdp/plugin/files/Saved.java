package dev.chromecdp.plugin.files;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.OutputFile;
import dev.chromecdp.core.Text;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;

/** A download that the browser has finished. {@code location} is "" if it did not say where. */
record Saved(String name, String location, long bytes, Instant began) {
  /** Some file systems keep times no finer than this. */
  private static final Duration SLACK = Duration.ofSeconds(3);

  /** Takes the file out of the browser's folder. */
  Path moveTo(OutputFile destination) {
    Path source =
        here()
            .orElseThrow(
                () ->
                    new Failure(
                        ErrorCode.GENERIC,
                        "the browser saved %s where it cannot be reached from here%s"
                            .formatted(
                                Text.mention(name), location.isEmpty() ? "" : ": " + location),
                        "look in the browser's downloads folder; do not download it again"));
    // It gives up its name first, since the destination may be that very path.
    Path aside = source.resolveSibling(".chrome-cdp-" + UUID.randomUUID());
    try {
      Files.move(source, aside);
      try (InputStream content = Files.newInputStream(aside)) {
        return destination.verbatim().write(content);
      } finally {
        Files.deleteIfExists(aside);
      }
    } catch (IOException e) {
      throw Failure.file("move", source, e);
    }
  }

  void discard() {
    here().ifPresent(path -> path.toFile().delete());
  }

  /** A browser on another machine may name a path at which this one has something else. */
  private Optional<Path> here() {
    try {
      Path path = Path.of(location);
      BasicFileAttributes file =
          Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
      boolean same =
          file.isRegularFile()
              && file.size() == bytes
              && file.lastModifiedTime().toInstant().isAfter(began.minus(SLACK));
      return Optional.of(path).filter(_ -> same && path.isAbsolute());
    } catch (IOException | InvalidPathException _) {
      return Optional.empty();
    }
  }
}
