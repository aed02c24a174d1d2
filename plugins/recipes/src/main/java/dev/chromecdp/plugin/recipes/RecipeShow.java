package dev.chromecdp.plugin.recipes;

import dev.chromecdp.core.Failure;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.util.stream.Collectors;
import org.yaml.snakeyaml.reader.UnicodeReader;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "recipe show", header = "Print a recipe's source, to read before you run it.")
@Examples("recipe show timesheet")
public final class RecipeShow extends ShelfVerb {
  @Parameters(paramLabel = "<name>", description = "The recipe, as recipe list shows it.")
  private String name = "";

  @Override
  public Result run(Context context) {
    Shelf.Found found = shelf.find(name, context.environment());
    try (Reader reader = new UnicodeReader(Files.newInputStream(found.path()))) {
      String content = reader.readAllAsString();
      return Result.content(
          content.lines().collect(Collectors.joining("\n")),
          "name",
          found.name(),
          "source",
          found.source(),
          "path",
          found.path().toString(),
          "content",
          content);
    } catch (IOException e) {
      throw Failure.file("read", found.path(), e);
    }
  }
}
