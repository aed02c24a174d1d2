package dev.chromecdp.plugin.tabs;

import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.targeting.TabInfo;
import dev.chromecdp.targeting.TargetSpec;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "use", header = "Make a tab the current one, without bringing it to the front.")
@Examples({"use @2", "use url:github", "use active"})
public final class Use implements Verb {
  @Parameters(
      paramLabel = "<tab>",
      description = "An id prefix, url:<part>, title:<part>, @<n>, or active.")
  private String spec = "";

  @Override
  public Access access() {
    return Access.META;
  }

  @Override
  public boolean readOnly() {
    return true;
  }

  @Override
  public void validate(Settings settings) {
    TargetSpec.parse(spec);
  }

  @Override
  public Result run(Context context) {
    TabInfo tab = context.target(spec);
    context.currentTab().set(tab.id());
    return Result.of(
        "current: " + context.shown(tab).line(),
        "current",
        tab.id(),
        "session",
        context.currentTab().session());
  }
}
