package dev.chromecdp.plugin.state;

import dev.chromecdp.addressing.input.Viewport;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import picocli.CommandLine.Command;

@Command(
    name = "emulate reset",
    header = "End every emulation in the tab. Headers and routes stay.")
@Examples("emulate reset")
public final class EmulateReset implements Verb {
  @Override
  public Result run(Context context) {
    EmulateGeo.revokeGrants(context.tab(), context.deadline());
    Overrides.of(context.tab()).reset(context.deadline());
    Viewport.settle(context.page());
    return Result.of("reset", "reset", true);
  }
}
