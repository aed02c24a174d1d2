package dev.chromecdp.verbs.loading;

import dev.chromecdp.core.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.stream.Stream;

/**
 * A plugin on disk: a jar, or a folder of jars. Two are equal while none of its files has changed.
 */
public record Source(Path path, List<Stamp> jars) {
  /** {@code facts} change when the file does. */
  public record Stamp(Path file, String facts) {}

  /** In the order of their names. A folder that is absent or unreadable has none. */
  public static List<Source> in(Path folder) {
    return entries(folder)
        .filter(path -> isJar(path) || Files.isDirectory(path))
        .map(Source::at)
        .toList();
  }

  /** Its file's name, without {@code .jar}. */
  public String name() {
    return String.valueOf(path.getFileName()).replaceFirst("(?i)\\.jar$", "");
  }

  private static Source at(Path path) {
    Stream<Path> jars =
        Files.isDirectory(path) ? entries(path).filter(Source::isJar) : Stream.of(path);
    return new Source(path, jars.map(Source::stamp).toList());
  }

  private static Stamp stamp(Path jar) {
    try {
      BasicFileAttributes file = Files.readAttributes(jar, BasicFileAttributes.class);
      return new Stamp(
          jar,
          file.size() + " " + file.lastModifiedTime() + file.fileKey() + Files.isReadable(jar));
    } catch (IOException _) {
      return new Stamp(jar, ""); // Loading it says what is wrong.
    }
  }

  /** Hidden files are left out, such as the {@code ._name.jar} that macOS puts beside a copy. */
  private static Stream<Path> entries(Path folder) {
    String[] names = folder.toFile().list();
    return names == null
        ? Stream.empty()
        : Stream.of(names).filter(name -> !name.startsWith(".")).sorted().map(folder::resolve);
  }

  private static boolean isJar(Path path) {
    return Text.lower(path.toString()).endsWith(".jar");
  }
}
