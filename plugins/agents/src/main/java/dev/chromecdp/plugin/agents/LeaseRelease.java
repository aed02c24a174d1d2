package dev.chromecdp.plugin.agents;

import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import picocli.CommandLine.Command;

@Command(name = "lease release", header = "Give up this session's lease on the tab.")
@Examples("lease release")
public final class LeaseRelease implements Verb {
  @Override
  public Access access() {
    return Access.META;
  }

  @Override
  public Result run(Context context) {
    boolean had = context.seat().release(context.target(null).id());
    return Result.of(had ? "released the tab" : "there was no lease on the tab", "released", had);
  }
}
