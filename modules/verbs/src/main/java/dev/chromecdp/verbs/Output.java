package dev.chromecdp.verbs;

import dev.chromecdp.core.Audience;
import dev.chromecdp.core.OutputFile;
import dev.chromecdp.core.Text;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code -o} flag of a verb that makes a file. */
public final class Output {
  private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss");

  @OnlyFor(Audience.LOCAL)
  @Option(
      names = {"-o", "--output"},
      paramLabel = "<path>",
      description =
          "The file to write, or - for standard output. Default: a new file in this folder.")
  private @Nullable String path;

  public Output() {}

  public boolean isGiven() {
    return path != null;
  }

  public boolean isStandardOutput() {
    return "-".equals(path);
  }

  /** The extension of the path that was given, in lower case, or "". */
  public String extension() {
    return path == null || !path.contains(".")
        ? ""
        : Text.lower(path.substring(path.lastIndexOf('.') + 1));
  }

  /**
   * Where a file goes whose name is not known yet. The path may name a folder for it. One that
   * cannot be written fails now.
   */
  public Function<String, OutputFile> byName(Context context) {
    Path given = context.environment().resolve(path == null ? "." : path);
    Function<String, OutputFile> file =
        Files.isDirectory(given) || (path != null && path.endsWith("/"))
            ? name -> OutputFile.beside(given.resolve(name))
            : _ -> OutputFile.replacing(given);
    var _ = file.apply("NAME");
    return file;
  }

  /**
   * Makes the content and writes it. A path that cannot be written fails before anything is made.
   *
   * @param name the file's name if none was given, such as {@code screenshot.png}; it gains the
   *     time
   */
  public <T> Result write(
      Context context,
      String name,
      Supplier<T> make,
      Function<T, byte[]> content,
      BiFunction<T, Path, Result> result) {
    if (isStandardOutput()) {
      return new Result.Bytes(content.apply(make.get()));
    }
    OutputFile file = file(context, name);
    T made = make.get();
    return result.apply(made, file.write(content.apply(made)));
  }

  /** The file, which fails now if it cannot be written. {@code name} is as for {@link #write}. */
  public OutputFile file(Context context, String name) {
    return path != null
        ? OutputFile.replacing(path(context, name))
        : OutputFile.beside(path(context, name));
  }

  /** The path that was given, or else {@code name} with the time. */
  public Path path(Context context, String name) {
    String stamp = STAMP.format(LocalDateTime.now(java.time.ZoneId.systemDefault()));
    return context
        .environment()
        .resolve(path != null ? path : name.replaceFirst("(?=\\.|$)", "-" + stamp));
  }
}
