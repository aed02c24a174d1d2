package dev.chromecdp.plugin.recipes;

import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Ending;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Runs checked commands in turn. Recipes and playbooks go through here. */
final class Steps {
  /** One of the commands. */
  interface Order {
    Ending run(Context context);

    /** Whether the run goes on if it fails. */
    default boolean continues() {
      return false;
    }
  }

  /** A step that has run. */
  record Done<O extends Order>(O command, Ending ending) {
    /** Whether the steps after it are left out. */
    boolean stops() {
      return !ending.ok() && (!command.continues() || ending.cancelled());
    }
  }

  private Steps() {}

  /** Gives those that ran, of which only the last may have stopped the run. */
  static <O extends Order> List<Done<O>> run(
      List<O> commands, Context context, Consumer<Done<O>> each) {
    return run(commands, context, _ -> {}, each);
  }

  /** The same, telling {@code before} of each that is about to run. */
  static <O extends Order> List<Done<O>> run(
      List<O> commands, Context context, Consumer<O> before, Consumer<Done<O>> each) {
    List<Done<O>> all = new ArrayList<>();
    for (O command : commands) {
      before.accept(command);
      Done<O> done = new Done<>(command, command.run(context));
      all.add(done);
      each.accept(done);
      if (done.stops()) {
        break;
      }
    }
    return all;
  }
}
