package dev.chromecdp.plugin.agents;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Durations;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.targeting.TabInfo;
import dev.chromecdp.targeting.rights.GrantLevel;
import dev.chromecdp.targeting.rights.Need;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.time.Duration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "handoff",
    header = "Ask the person to do something in the tab, and wait until they say that it is done.",
    description =
        "The page shows the message and an \"I'm done\" button, which only a person can press. No"
            + " command can act on the tab meanwhile. It waits for 10m unless --timeout is given."
            + " Afterwards, check that the step worked.")
@Examples({"handoff 'Please sign in, with your second factor'", "handoff 'Pay' --timeout 2s"})
public final class Handoff implements Verb {
  private static final Duration USUAL = Duration.ofMinutes(10);
  private static final int LONGEST_MESSAGE = 2000;

  @Parameters(paramLabel = "<message>", description = "What the person is to do.")
  private String message = "";

  /** A read-only workspace may need someone to sign it in. */
  @Override
  public Access access() {
    return Access.READ;
  }

  @Override
  public boolean readOnly() {
    return false;
  }

  @Override
  public Need need(Need usual) {
    return usual.at(GrantLevel.INTERACT);
  }

  @Override
  public void validate(Settings settings) {
    if (message.isBlank() || message.length() > LONGEST_MESSAGE) {
      throw Failure.usage(
          "the message must have from 1 to 2,000 characters",
          "say in a sentence what the person is to do");
    }
  }

  @Override
  public Result run(Context context) {
    Duration longest = context.settings().flag(Setting.TIMEOUT).orElse(USUAL);
    Tab tab = context.tab();
    TabInfo info = tab.info(context.deadline());
    Deadline deadline = Deadline.in(longest);
    // It outlasts the wait, so that the button has gone before any command can reach for it.
    Runnable takeBack = context.seat().handOver(tab.id(), info.url(), longest.plusSeconds(10));
    try {
      context.browser().drain(tab.id(), context.deadline());
      try (Notice notice = new Notice(tab, "Your turn", message, "I'm done")) {
        context.note(
            "waiting up to %s for the person to press \"I'm done\" in the tab %s"
                .formatted(Durations.format(longest), context.shown(info).line()));
        if (deadline.poll(notice.pressed()).isEmpty()) {
          throw deadline.timeout(
              "the person to press \"I'm done\"",
              "tell them which tab is waiting, or show it with chrome-cdp activate, and ask again");
        }
      }
    } finally {
      takeBack.run();
    }
    String url = context.shown(context.browser().tab(tab.id()).orElse(info).url());
    return Result.of(
        "the person is done, and the tab is at " + url,
        "done",
        true,
        "url",
        url,
        "waited_ms",
        longest.minus(deadline.remaining()).toMillis());
  }
}
