package dev.chromecdp.plugin.recipes;

import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Ending;
import dev.chromecdp.verbs.Step;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A recipe with values for its inputs: the commands that will run, each checked by its verb. */
record Plan(List<Order> commands) {
  /**
   * {@code variables} keep a value that begins with an at sign from naming a file. {@code output}
   * is the path that it writes.
   */
  record Order(
      Recipe.Line line,
      List<String> arguments,
      Map<String, String> variables,
      @Nullable String output)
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
    Planner planner = new Planner(recipe, tab, context);
    Plan plan = planner.plan(values);
    var _ = planner.check(plan);
    return plan;
  }
}
