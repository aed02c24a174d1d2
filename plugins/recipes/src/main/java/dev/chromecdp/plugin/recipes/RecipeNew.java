package dev.chromecdp.plugin.recipes;

import dev.chromecdp.core.Resources;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "recipe new",
    header = "Write a recipe to start from.",
    description = "It goes into .chrome-cdp/recipes in this folder, or into --dir.")
@Examples("recipe new weekly-report")
public final class RecipeNew extends ShelfVerb {
  @Parameters(paramLabel = "<name>", description = "Its name, which is also its file's.")
  private String name = "";

  @Override
  public Result run(Context context) {
    String source = Resources.text(RecipeNew.class, "template.yaml").replace("NAME", name);
    String path = shelf.add(name, source, context.environment()).toString();
    return Result.of("path: " + path, "path", path, "name", name);
  }
}
