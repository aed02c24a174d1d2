package dev.chromecdp.plugin.recipes;

import dev.chromecdp.core.Environment;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Step;
import dev.chromecdp.verbs.VerbInfo;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Makes and checks the plans of one recipe. What they have in common is done once. */
final class Planner {
  private static final int MOST_REMEMBERED = 10_000;

  private final Recipe recipe;
  private final Optional<String> target;
  private final Context context;
  private final List<Argv> written;
  private final Set<List<String>> sound = new HashSet<>();

  /**
   * Each step by its number, as it was first read, which checks it with the values of later plans.
   */
  private final Map<Integer, Step> first = new HashMap<>();

  private boolean navigates;

  /** {@code target} is the tab of each step that names none. */
  Planner(Recipe recipe, Optional<String> target, Context context) {
    this.recipe = recipe;
    this.target = target;
    this.context = context;
    List<VerbInfo> verbs = context.verbs();
    written = recipe.steps().stream().map(line -> Argv.split(line.run(), verbs)).toList();
  }

  Recipe recipe() {
    return recipe;
  }

  /** Checks nothing, and may be called on any thread. */
  Plan plan(Map<String, String> values) {
    return new Plan(IntStream.range(0, written.size()).mapToObj(i -> order(i, values)).toList());
  }

  /**
   * Has each step's verb check it, and gives the files that they would write. Touches no browser.
   */
  Set<String> check(Plan plan) {
    Set<String> made = new HashSet<>();
    for (Plan.Order command : plan.commands()) {
      if (!sound.contains(command.arguments()) || !command.variables().isEmpty()) {
        // A file that an earlier step makes is not there yet.
        Optional<Failure> mistake =
            mistake(command).filter(found -> made.stream().noneMatch(found.getMessage()::contains));
        if (mistake.isPresent()) {
          throw command.line().wrong(mistake.get());
        } else if (sound.size() < MOST_REMEMBERED && command.variables().isEmpty()) {
          sound.add(command.arguments());
        }
      }
      Optional.ofNullable(command.output())
          .ifPresent(path -> made.add(context.environment().resolve(path).toString()));
    }
    return made;
  }

  /** Whether any step that has been checked takes a tab to an address. */
  boolean navigates() {
    return navigates;
  }

  private Optional<Failure> mistake(Plan.Order command) {
    Step known = command.variables().isEmpty() ? first.get(command.line().number()) : null;
    if (known != null) {
      return known.mistakeWith(command.arguments());
    }
    Step step = command.step(context);
    if (command.variables().isEmpty()) {
      first.put(command.line().number(), step);
    }
    navigates |= step.access() == Access.NAVIGATE;
    return step.mistake();
  }

  private Plan.Order order(int index, Map<String, String> values) {
    Argv filled = written.get(index).map(text -> Placeholders.fill(text, values));
    boolean fileByValue =
        written
            .get(index)
            .values()
            .anyMatch(
                text -> text.startsWith("{{") && Placeholders.fill(text, values).startsWith("@"));
    return new Plan.Order(
        recipe.steps().get(index),
        target.map(spec -> filled.withDefault(Setting.TARGET.flag(), spec)).orElse(filled).words(),
        fileByValue ? Map.of(Environment.LITERAL, "1") : Map.of(),
        filled.value("-o").or(() -> filled.value("--output")).orElse(null));
  }
}
