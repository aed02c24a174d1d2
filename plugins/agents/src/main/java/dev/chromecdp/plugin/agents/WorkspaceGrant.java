package dev.chromecdp.plugin.agents;

import dev.chromecdp.core.Audience;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.targeting.TabInfo;
import dev.chromecdp.targeting.TargetSpec;
import dev.chromecdp.targeting.rights.Grant;
import dev.chromecdp.targeting.rights.GrantLevel;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Result;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "workspace grant",
    header = "Lend a tab that is open to a workspace.",
    description =
        "The grant ends when the tab leaves its origin, unless --follow-origins is given.")
@Examples({
  "workspace grant research active",
  "workspace grant research url:github --level inspect --for 30m",
  "workspace grant research @2 --level unsafe --method Page.captureSnapshot"
})
@OnlyFor(Audience.PERSON)
public final class WorkspaceGrant extends Administration {
  @Parameters(index = "0", paramLabel = "<name>", description = "The workspace.")
  private String name = "";

  @Parameters(index = "1", paramLabel = "<tab>", description = "The tab, as use names it.")
  private String spec = "";

  @Option(
      names = "--level",
      paramLabel = "<level>",
      description =
          "observe (list, console, net), inspect (read), interact (act, navigate), debug (script,"
              + " cookies, storage, route) or unsafe (raw, close). Default: interact.")
  private GrantLevel level = GrantLevel.INTERACT;

  @Option(names = "--for", paramLabel = "<dur>", description = "End it after this long.")
  private @Nullable Duration term;

  @Option(
      names = "--method",
      paramLabel = "<Domain.method>",
      split = ",",
      description = "The only methods that raw may send. Repeatable.")
  private List<String> methods = new ArrayList<>();

  @Option(names = "--follow-origins", description = "Keep it wherever the tab goes.")
  private boolean follows;

  @Override
  public void validate(Settings settings) {
    TargetSpec.parse(spec);
    for (String method : methods) {
      if (!method.matches("[A-Za-z]+\\.(?!(enable|disable)$)[A-Za-z0-9]+")) {
        throw Failure.usage(
            "--method cannot be " + Text.mention(method),
            "give a whole name, such as Page.reload; a domain's enable and disable are never lent");
      }
    }
    if (term != null && term.isZero()) {
      throw Failure.usage("--for 0 would end the grant at once", "leave it out for no limit");
    }
  }

  @Override
  public Result run(Context context) {
    TabInfo tab = context.target(spec);
    Grant.Terms terms =
        new Grant.Terms(
            level,
            methods,
            Grant.originOf(tab.url()),
            follows,
            term == null ? null : System.currentTimeMillis() + term.toMillis());
    return context
        .seat()
        .authority()
        .change(draft -> draft.grant(name, tab.id(), terms))
        .grant(name, tab.id())
        .map(Lent::of)
        .orElseThrow(() -> Failure.usage("the grant has run out already", "give a longer --for"));
  }
}
