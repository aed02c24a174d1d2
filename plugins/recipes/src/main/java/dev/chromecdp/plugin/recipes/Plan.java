package dev.chromecdp.plugin.recipes;

import dev.chromecdp.core.Environment;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Ending;
import dev.chromecdp.verbs.Step;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A recipe with values for its inputs: the commands that will run, each checked by its verb. */
record Plan(List<Order> commands) {
  /** {@code variables} keep a value that begins with an at sign from naming a file. */
  record Order(Recipe.Line line, List<String> arguments, Map<String, String> variables)
      implements Steps.Order {
    @Override
    public Ending run(Context context) {
      // It is read again, so that it meets the files and the policy as they are by now.
      return step(context).settle();
    }

    @Override
    public boolean continues() {
      return line.continues();
    }

    Step step(Context context) {
      return context.step(arguments, variables);
    }
  }

  /** {@code target} is the tab of each step that names none. Touches no browser. */
  static Plan of(
      Recipe recipe, Map<String, String> values, Optional<String> target, Context context) {
    Optional<String> tab =
        target.or(
            () ->
                Optional.ofNullable(recipe.target()).map(text -> Placeholders.fill(text, values)));
    List<Order> commands = new ArrayList<>();
    Set<String> made = new HashSet<>();
    for (Recipe.Line line : recipe.steps()) {
      Argv written = Argv.split(line.run(), context.verbs());
      Argv filled = written.map(text -> Placeholders.fill(text, values));
      boolean fileByValue =
          written
              .values()
              .anyMatch(
                  text -> !text.startsWith("@") && Placeholders.fill(text, values).startsWith("@"));
      Order command =
          new Order(
              line,
              tab.map(spec -> filled.withDefault(Setting.TARGET.flag(), spec))
                  .orElse(filled)
                  .words(),
              fileByValue ? Map.of(Environment.LITERAL, "1") : Map.of());
      // A file that an earlier step makes is not there yet.
      Optional<Failure> mistake =
          command
              .step(context)
              .mistake()
              .filter(found -> made.stream().noneMatch(found.getMessage()::contains));
      if (mistake.isPresent()) {
        throw line.wrong(mistake.get());
      }
      filled
          .value("-o")
          .or(() -> filled.value("--output"))
          .ifPresent(path -> made.add(context.environment().resolve(path).toString()));
      commands.add(command);
    }
    return new Plan(commands);
  }
}
