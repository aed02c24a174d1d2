package dev.chromecdp.plugin.act;

import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import picocli.CommandLine.Command;

@Command(name = "window info", header = "Show the place, size and state of the tab's window.")
@Examples("window info")
public final class WindowInfo implements Verb {
  @Override
  public Access access() {
    return Access.READ;
  }

  @Override
  public Result run(Context context) {
    return Window.of(context);
  }
}
