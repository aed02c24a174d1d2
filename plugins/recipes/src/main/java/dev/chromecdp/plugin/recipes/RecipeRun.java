package dev.chromecdp.plugin.recipes;

import dev.chromecdp.core.Audience;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Ending;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Place;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import dev.chromecdp.verbs.pool.PoolFlags;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "recipe run",
    header = "Run a recipe, and print an envelope for each step and then a summary.",
    description =
        "Every step is checked before the first one runs. --timeout applies to each step. The exit"
            + " status is that of the step that stopped the run.")
@Examples({
  "recipe run timesheet --set week=2027-01-04",
  "recipe run timesheet --set week=2027-01-04 --dry-run",
  "recipe run invite --each people.csv --concurrency 4"
})
@OnlyFor(Audience.LOCAL)
public final class RecipeRun implements Verb {
  @Parameters(paramLabel = "<name>", description = "The recipe, as recipe list shows it.")
  private String name = "";

  @Mixin private final Shelf shelf = new Shelf();

  @Option(names = "--set", paramLabel = "<k=v>", description = "A value for an input. Repeatable.")
  private List<String> pairs = new ArrayList<>();

  @Option(
      names = "--dry-run",
      description = "Run nothing, and print the lines that session would take.")
  private boolean dryRun;

  @Option(
      names = "--from-step",
      paramLabel = "<n>",
      description = "Begin at this step, from 1. The page must be as the earlier ones leave it.")
  private int fromStep = 1;

  @Option(
      names = "--each",
      paramLabel = "<path>",
      description = "Run once for each row of this CSV or NDJSON file, on tabs of its own.")
  private @Nullable String rows;

  @Mixin private final PoolFlags pool = new PoolFlags();

  @OnlyFor(Audience.PERSON)
  @Option(names = "--restart", description = "Run every row again, after a run that was cut short.")
  private boolean restart;

  @Override
  public Access access() {
    return Access.META;
  }

  @Override
  public Place place() {
    return dryRun ? Place.ANYWHERE : Place.DAEMON;
  }

  @Override
  public boolean streams() {
    return true;
  }

  @Override
  public boolean endsByItself() {
    return true;
  }

  @Override
  public void validate(Settings settings) {
    if (rows == null && (pool.given() || restart)) {
      throw Failure.usage("these flags are for running many rows", "add --each <file>");
    } else if (rows != null && fromStep != 1) {
      throw Failure.usage("each row begins in an empty tab", "leave out --from-step");
    } else if (restart && pool.resume()) {
      throw Failure.usage("--restart would undo --resume", "give one of them");
    } else if (rows != null) {
      pool.validate(settings);
    }
  }

  @Override
  public Result run(Context context) {
    long began = System.nanoTime();
    Recipe recipe = Recipe.read(shelf.find(name, context.environment()));
    if (rows != null) {
      return each(
          Sheet.read(
              context.environment().resolve(rows),
              recipe,
              Placeholders.given("--set", pairs),
              context),
          context);
    }
    if (fromStep < 1 || fromStep > recipe.steps().size()) {
      throw Failure.usage(
          "--from-step cannot be " + fromStep, "give 1 to " + recipe.steps().size());
    }
    Map<String, String> values = recipe.values(Placeholders.given("--set", pairs));
    Plan plan = Plan.of(recipe, values, context.settings().flag(Setting.TARGET), context);
    List<Plan.Order> commands = plan.commands().subList(fromStep - 1, recipe.steps().size());
    if (dryRun) {
      commands.forEach(command -> context.print(Json.write(command.arguments())));
      return Result.printed(0);
    }
    boolean forPeople =
        context.environment().isTerminal(1) && !context.settings().get(Setting.JSON);
    List<Steps.Done<Plan.Order>> done =
        Steps.run(
            commands,
            context,
            step -> {
              if (!context.settings().get(Setting.QUIET)) {
                context.print(forPeople ? line(step) : envelope(step));
              }
            });
    Ending summary = Summary.of(recipe, values, done, (System.nanoTime() - began) / 1_000_000);
    context.print(forPeople ? summary.forPeople() : Json.write(summary.envelope()));
    return Result.printed(summary.exit());
  }

  private Result each(Sheet sheet, Context context) {
    if (!dryRun) {
      return EachRow.run(sheet, pool, restart, context);
    }
    sheet.entries().stream()
        .flatMap(row -> sheet.planner().plan(row.values()).commands().stream())
        .forEach(command -> context.print(Json.write(command.arguments())));
    return Result.printed(0);
  }

  private static String envelope(Steps.Done<Plan.Order> done) {
    Map<String, Object> envelope = done.ending().envelope();
    Recipe.Line line = done.command().line();
    envelope.putAll(Json.object("step", line.number(), "label", line.label()));
    return Json.write(envelope);
  }

  private static String line(Steps.Done<Plan.Order> done) {
    Recipe.Line line = done.command().line();
    return "%d. %s: %s%s"
        .formatted(
            line.number(),
            Objects.requireNonNullElse(line.label(), done.ending().command()),
            done.ending().ok() ? "" : "failed: ",
            done.ending().forPeople());
  }
}
