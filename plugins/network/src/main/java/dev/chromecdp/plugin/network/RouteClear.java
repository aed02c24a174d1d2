package dev.chromecdp.plugin.network;

import dev.chromecdp.core.Text;
import dev.chromecdp.targeting.rights.GrantLevel;
import dev.chromecdp.targeting.rights.Need;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import picocli.CommandLine.Command;

@Command(name = "route clear", header = "Remove all of the tab's routes.")
@Examples("route clear")
public final class RouteClear implements Verb {
  @Override
  public Need need(Need usual) {
    return usual.at(GrantLevel.DEBUG);
  }

  @Override
  public Result run(Context context) {
    int removed = Overrides.of(context.tab()).remove(_ -> true, context.deadline());
    return Result.of(
        "removed " + Text.count(removed, "route"), "cleared", true, "removed", removed);
  }
}
