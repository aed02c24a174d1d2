package dev.chromecdp.plugin.network;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Redaction;
import dev.chromecdp.core.Text;
import dev.chromecdp.targeting.rights.GrantLevel;
import dev.chromecdp.targeting.rights.Need;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "route rm", header = "Remove one of the tab's routes.")
@Examples({"route rm r1", "route rm '*/api/price*'"})
public final class RouteRemove implements Verb {
  @Parameters(paramLabel = "<route>", description = "Its id, or its pattern.")
  private String name = "";

  @Override
  public Need need(Need usual) {
    return usual.at(GrantLevel.DEBUG);
  }

  @Override
  public Result run(Context context) {
    int removed =
        Overrides.of(context.tab())
            .remove(
                route -> route.id().equals(name) || route.pattern().text().equals(name),
                context.deadline());
    if (removed == 0) {
      throw new Failure(
          ErrorCode.TARGET_NOT_FOUND,
          "the tab has no route " + Text.mention(Redaction.url(name)),
          "chrome-cdp route list shows its routes");
    }
    return Result.of("removed " + Text.count(removed, "route"), "removed", removed);
  }
}
