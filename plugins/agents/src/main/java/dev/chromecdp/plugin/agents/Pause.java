package dev.chromecdp.plugin.agents;

import dev.chromecdp.addressing.Engine;
import dev.chromecdp.core.Audience;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.targeting.TabInfo;
import dev.chromecdp.targeting.TargetSpec;
import dev.chromecdp.targeting.rights.Authority;
import dev.chromecdp.targeting.rights.Hold;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Result;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "pause",
    header = "Take a tab back: no command can act on it until you resume.",
    description =
        "Actions that are under way are aborted. Reading goes on. The page shows a Resume button.")
@Examples({"pause", "pause active"})
@OnlyFor(Audience.PERSON)
public final class Pause extends Administration {
  private static final Duration LONGEST_SHOWING = Duration.ofSeconds(1);

  @Parameters(
      arity = "0..1",
      paramLabel = "<tab>",
      description = "The tab. Default: the current one.")
  private @Nullable String spec;

  @Override
  public void validate(Settings settings) {
    Optional.ofNullable(spec).ifPresent(TargetSpec::parse);
  }

  @Override
  public Result run(Context context) {
    TabInfo info = context.target(spec);
    String id = info.id();
    Authority authority = context.seat().authority();
    var _ = authority.change(draft -> draft.pause(id));
    // Input that is on its way arrives before the button is there to be pressed.
    context.browser().drain(id, context.deadline());
    if (context.host().lasting() && context.policy().reveals(info.url())) {
      Tab tab = context.browser().attach(id, context.settings(), context.deadline());
      Notice.Shelf shelf = tab.session().attachments().get(Notice.Shelf.class, Notice.Shelf::new);
      var _ =
          context
              .deadline()
              .atMost(LONGEST_SHOWING)
              .poll(shelf.keep(() -> offerToResume(tab, authority)).shown());
    }
    return Result.of("paused: no command can act on the tab", "paused", true, "tab", id);
  }

  private static Notice offerToResume(Tab tab, Authority authority) {
    Notice notice =
        new Notice(tab, "Paused", "Agents can read this tab, and cannot act on it.", "Resume");
    var _ =
        notice
            .pressed()
            .thenRunAsync(
                () -> {
                  var _ = Engine.forgetRefs(tab);
                  var _ = authority.change(draft -> draft.release(tab.id(), Hold.Kind.PAUSE));
                },
                Thread::startVirtualThread);
    notice.lastWhile(authority, rights -> rights.hold(tab.id(), Hold.Kind.PAUSE).isPresent());
    return notice;
  }
}
