package dev.chromecdp.plugin.agents;

import dev.chromecdp.core.Durations;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.targeting.TabInfo;
import dev.chromecdp.targeting.rights.Seat;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.time.Duration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "lease take",
    header = "Keep other sessions from acting on the tab for a while.",
    description = "They can still read it. Take it again to renew it, for up to 15m in all.")
@Examples({"lease take", "lease take --for 5m"})
public final class LeaseTake implements Verb {
  @Option(names = "--for", paramLabel = "<dur>", description = "How long. Default: 1m.")
  private Duration term = Duration.ofMinutes(1);

  @Override
  public void validate(Settings settings) {
    if (term.isZero() || term.compareTo(Seat.LONGEST_LEASE) > 0) {
      throw Failure.usage(
          "--for cannot be " + Durations.format(term), "give more than 0, up to 15m");
    }
  }

  @Override
  public Result run(Context context) {
    TabInfo tab = context.target(null);
    context.policy().requirePage(tab.url());
    if (context.browser().isInOthersUse(tab.id())) {
      throw new Failure(
              ErrorCode.LEASE_CONFLICT,
              "another session is acting on this tab at this moment",
              "try again when it has finished")
          .with("execution", "not_started");
    }
    var _ = context.seat().lease(tab.id(), tab.url(), term);
    return Standing.of(context.seat(), tab.id());
  }
}
