package dev.chromecdp.plugin.crawl;

import dev.chromecdp.core.Audience;
import dev.chromecdp.core.Environment;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.verbs.OnlyFor;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say where a crawl's pages go. */
final class ReportFlags {
  @OnlyFor(Audience.LOCAL)
  @Option(
      names = {"-o", "--output"},
      paramLabel = "<folder>",
      description = "Write a file for each page here.")
  private @Nullable String output;

  @Option(names = "--csv", description = "With --schema: print CSV, or with -o write data.csv too.")
  boolean csv;

  @Option(
      names = "--max-chars",
      paramLabel = "<n>",
      description = "Cut printed content here. Default: 50000; 0 is no limit. Files are whole.")
  int maxChars = 50_000;

  void validate(Content content) {
    if (csv && content.schema().isEmpty()) {
      throw Failure.usage("--csv needs --schema", "say which columns you want");
    }
    if (maxChars < 0) {
      throw Failure.usage("--max-chars cannot be " + maxChars, "give 0 or more");
    }
    if (output != null && output.matches("(?i)-|.*\\.(csv|json|ndjson|md)")) {
      throw Failure.usage(
          "-o takes a folder, and %s is not one".formatted(Text.mention(output)),
          "for one file, leave out -o and redirect the output with >");
    }
  }

  @Nullable Path folder(Environment environment) {
    return output == null ? null : environment.resolve(output).normalize();
  }
}
