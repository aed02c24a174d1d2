package dev.chromecdp.plugin.recipes;

import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Ending;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Runs checked commands in turn. Recipes, and whatever else has steps, go through here. */
final class Steps {
  /** A step that has run. */
  record Done(Plan.Order command, Ending ending) {
    /** Whether the steps after it are left out. */
    boolean stops() {
      return !ending.ok() && (!command.line().continues() || ending.cancelled());
    }
  }

  private Steps() {}

  /** Gives those that ran, of which only the last may have stopped the run. */
  static List<Done> run(List<Plan.Order> commands, Context context, Consumer<Done> each) {
    List<Done> all = new ArrayList<>();
    for (Plan.Order command : commands) {
      // It is read again, so that it meets the files and the policy as they are by now.
      Done done = new Done(command, command.step(context).settle());
      all.add(done);
      each.accept(done);
      if (done.stops()) {
        break;
      }
    }
    return all;
  }
}
