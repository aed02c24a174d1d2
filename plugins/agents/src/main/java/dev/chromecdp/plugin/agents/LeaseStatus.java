package dev.chromecdp.plugin.agents;

import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import picocli.CommandLine.Command;

@Command(name = "lease status", header = "Say who holds the tab, and whether it is paused.")
@Examples("lease status")
public final class LeaseStatus implements Verb {
  @Override
  public Access access() {
    return Access.META;
  }

  @Override
  public boolean readOnly() {
    return true;
  }

  @Override
  public Result run(Context context) {
    return Standing.of(context.seat(), context.target(null).id());
  }
}
