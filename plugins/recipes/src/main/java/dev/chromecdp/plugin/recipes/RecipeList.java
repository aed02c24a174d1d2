package dev.chromecdp.plugin.recipes;

import dev.chromecdp.core.Failure;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

@Command(
    name = "recipe list",
    header = "List the recipes, with their inputs and where each is kept.")
@Examples("recipe list")
public final class RecipeList extends ShelfVerb {
  /** A file that cannot be read has {@code error} in place of its description and inputs. */
  record Item(
      String name,
      String source,
      String path,
      @Nullable String description,
      @Nullable Map<String, Recipe.Input> inputs,
      @Nullable String error) {
    static Item of(Shelf.Found found) {
      String path = found.path().toString();
      try {
        Recipe recipe = Recipe.read(found);
        return new Item(
            found.name(), found.source(), path, recipe.description(), recipe.inputs(), null);
      } catch (Failure failure) {
        return new Item(found.name(), found.source(), path, null, null, failure.getMessage());
      }
    }

    String line() {
      return "%s (%s)  %s%s"
          .formatted(
              name,
              source,
              description == null ? "broken: " + error : description.lines().findFirst().orElse(""),
              inputs == null || inputs.isEmpty()
                  ? ""
                  : inputs.entrySet().stream()
                      .map(
                          input ->
                              (input.getValue().required() ? "%s" : "[%s]")
                                  .formatted(input.getKey()))
                      .collect(Collectors.joining(" ", "\n  inputs: ", "")));
    }
  }

  @Override
  public Result run(Context context) {
    List<Item> items = shelf.all(context.environment()).stream().map(Item::of).toList();
    return Result.content(
        items.isEmpty()
            ? "no recipes; chrome-cdp recipe new <name> writes one"
            : items.stream().map(Item::line).collect(Collectors.joining("\n")),
        "recipes",
        items,
        "count",
        items.size());
  }
}
