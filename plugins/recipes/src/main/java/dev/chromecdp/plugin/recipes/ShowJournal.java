package dev.chromecdp.plugin.recipes;

import dev.chromecdp.core.Audience;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Result;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "journal",
    header = "List what this session has done, or write it as a recipe.",
    description = "It holds verbs, origins and selectors, and nothing that was typed into a page.")
@Examples({"journal", "journal --last 12 --as-recipe checkout", "journal --clear"})
@OnlyFor(Audience.LOCAL)
public final class ShowJournal extends ShelfVerb {
  @Option(
      names = "--last",
      paramLabel = "<n>",
      description = "Only the latest so many. Default: 200.")
  private int last = Recipe.MOST_STEPS;

  @OnlyFor(Audience.PERSON)
  @Option(
      names = "--as-recipe",
      paramLabel = "<name>",
      description =
          "Write those that succeeded as a recipe, with names for refs and inputs for typed"
              + " values.")
  private @Nullable String recipe;

  @OnlyFor(Audience.PERSON)
  @Option(names = "--clear", description = "Afterwards, empty the journal.")
  private boolean clear;

  record Item(String ts, String verb, String origin, boolean ok) {
    String line() {
      return "%s  %s  %s  %s".formatted(ts, ok ? "ok    " : "failed", verb, origin).strip();
    }
  }

  @Override
  public void validate(Settings settings) {
    if (last < 1) {
      throw Failure.usage("--last cannot be " + last, "give 1 or more");
    }
  }

  @Override
  public Result run(Context context) {
    Journal journal = new Journal(context.settings());
    Optional<String> shell =
        context.environment().variable(JournalKeeper.SHELL).filter(_ -> recipe != null);
    List<Journal.Entry> all =
        journal.entries().stream()
            .filter(entry -> shell.isEmpty() || shell.get().equals(entry.shell()))
            .toList();
    List<Journal.Entry> entries = all.subList(Math.max(0, all.size() - last), all.size());
    if (entries.size() < all.size()) {
      context.note(
          "left out the %d before the last %d; --last chooses how many"
              .formatted(all.size() - last, last));
    }
    Result result = recipe == null ? listed(entries) : written(recipe, entries, context);
    if (clear) {
      journal.clear();
    }
    return result;
  }

  private static Result listed(List<Journal.Entry> entries) {
    List<Item> items =
        entries.stream()
            .map(entry -> new Item(entry.ts(), entry.verb(), entry.origin(), entry.ok()))
            .toList();
    return Result.content(
        items.isEmpty()
            ? "the journal is empty"
            : items.stream().map(Item::line).collect(Collectors.joining("\n")),
        "entries",
        items);
  }

  private Result written(String name, List<Journal.Entry> entries, Context context) {
    List<Replay> steps =
        entries.stream().flatMap(entry -> Stream.ofNullable(entry.step())).toList();
    if (steps.isEmpty() || steps.size() > Recipe.MOST_STEPS) {
      throw Failure.usage(
          "a recipe has from 1 to %d steps, and %d commands could be repeated"
              .formatted(Recipe.MOST_STEPS, steps.size()),
          steps.isEmpty() ? "do something on a page first" : "lower --last");
    }
    Path path = shelf.add(name, Replay.recipe(name, steps), context.environment());
    Set<String> inputs = Recipe.read(new Shelf.Found(name, "", path)).inputs().keySet();
    return Result.of(
        "wrote %s to %s%s"
            .formatted(
                Text.count(steps.size(), "step"),
                path,
                inputs.isEmpty() ? "" : "; it takes " + String.join(", ", inputs)),
        "path",
        path.toString(),
        "name",
        name,
        "steps",
        steps.size(),
        "inputs",
        inputs);
  }
}
