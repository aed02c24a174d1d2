package dev.chromecdp.plugin.tabs;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Resources;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.targeting.Front;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.targeting.TargetSpec;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "activate", header = "Bring a tab to the front.")
@Examples({"activate", "activate url:calendar"})
public final class Activate implements Verb {
  private static final Duration LONGEST_SWITCH = Duration.ofSeconds(1);

  @Parameters(
      arity = "0..1",
      paramLabel = "<tab>",
      description = "The tab. Default: the current one.")
  private @Nullable String spec;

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
    Optional.ofNullable(spec).ifPresent(TargetSpec::parse);
  }

  @Override
  public Result run(Context context) {
    String id = context.target(spec).id();
    Deadline deadline = context.deadline();
    Front front = context.browser().front();
    boolean wasActive = front.pages(deadline).contains(id);
    context.browser().activate(id, deadline);
    boolean activated = front.pages(deadline).contains(id);
    // Only the page knows whether the system gave its window the focus. A stuck one does not say.
    Tab tab = context.browser().attach(id, context.settings(), deadline);
    tab.wakefulness().rest();
    boolean focused =
        deadline
            .atMost(LONGEST_SWITCH)
            .poll(
                tab.session()
                    .send(
                        "Runtime.evaluate",
                        "awaitPromise",
                        true,
                        "expression",
                        Resources.text(Activate.class, "focused.js")))
            .map(reply -> reply.path("result").path("value").asBoolean(false))
            .orElse(false);
    return Result.of(
        wasActive
            ? "the tab was in front already"
            : activated ? "the tab is in front" : "the browser did not bring the tab forward",
        "activated",
        activated,
        "was_active",
        wasActive,
        "window_focused",
        focused);
  }
}
