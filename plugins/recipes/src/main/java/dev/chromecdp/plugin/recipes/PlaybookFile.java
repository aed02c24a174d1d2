package dev.chromecdp.plugin.recipes;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.Written;
import dev.chromecdp.verbs.Context;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

/** The arguments that name a playbook and its variables. */
final class PlaybookFile {
  @Parameters(paramLabel = "<path>", description = "The playbook: .yaml, .yml or .json.")
  private String path = "";

  @Option(
      names = "--vars",
      paramLabel = "<k=v>",
      description = "A value for a variable, over the file's own. Repeatable.")
  private List<String> pairs = new ArrayList<>();

  /** A playbook's exit status for a file that cannot be read or written is 3. */
  static <T> T withFiles(Supplier<T> work) {
    try {
      return work.get();
    } catch (Failure failure) {
      throw failure.code() == ErrorCode.GENERIC
          ? new Failure(ErrorCode.IO_FAILED, failure.getMessage(), failure.hint())
          : failure;
    }
  }

  Playbook read(Context context) {
    Map<String, String> given = Placeholders.given("--vars", pairs);
    Path file = context.environment().resolve(path);
    if (!Text.lower(path).matches("(?s).*\\.(ya?ml|json)")) {
      throw Failure.usage(file + " does not end in .yaml, .yml or .json", "rename it");
    }
    String text = withFiles(() -> Written.read(file));
    JsonNode root =
        Text.lower(path).endsWith(".json")
            ? Written.parse(text, file.toString())
            : Yaml.parse(text, file).json();
    return Playbook.of(file, Written.of(root), given, context);
  }
}
