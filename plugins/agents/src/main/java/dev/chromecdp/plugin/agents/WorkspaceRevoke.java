package dev.chromecdp.plugin.agents;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.targeting.TabInfo;
import dev.chromecdp.targeting.TargetSpec;
import dev.chromecdp.targeting.rights.Authority;
import dev.chromecdp.targeting.rights.Rights;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "workspace revoke",
    header = "Take back a tab that a workspace was lent.",
    description = "What the workspace is doing there is aborted, and its lease ends.")
@Examples("workspace revoke research url:github")
public final class WorkspaceRevoke extends Administration {
  @Parameters(index = "0", paramLabel = "<name>", description = "The workspace.")
  private String name = "";

  @Parameters(index = "1", paramLabel = "<tab>", description = "The tab, as use names it.")
  private String spec = "";

  @Override
  public void validate(Settings settings) {
    TargetSpec.parse(spec);
  }

  @Override
  public Result run(Context context) {
    Authority authority = context.seat().authority();
    Rights rights = authority.rights();
    // A part of an address or a title is looked for only in what the workspace was lent.
    String tab =
        TargetSpec.parse(spec)
            .find(
                context.browser(),
                each ->
                    rights.grant(name, each.id()).isPresent()
                        ? context.shown(each)
                        : new TabInfo(each.id(), "", ""),
                context.deadline())
            .id();
    if (rights.tabsOf(rights.named(name).name()).contains(tab)) {
      throw Failure.usage(
          "that tab is workspace %s's own, and was not lent".formatted(name),
          "take it over with chrome-cdp pause, or close it");
    }
    boolean lent = rights.grant(name, tab).isPresent();
    var _ = authority.change(draft -> draft.rights().grant(name, tab).ifPresent(draft::end));
    return Result.of(
        (lent ? "%s no longer has the tab" : "%s did not have that tab").formatted(name),
        "workspace",
        name,
        "tab",
        tab,
        "revoked",
        lent);
  }
}
