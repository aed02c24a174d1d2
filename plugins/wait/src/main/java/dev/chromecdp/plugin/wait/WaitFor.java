package dev.chromecdp.plugin.wait;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Durations;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Place;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.time.Duration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "wait", header = "Wait for a time.")
@Examples("wait --for 500ms")
public final class WaitFor implements Verb {
  @Option(
      names = "--for",
      required = true,
      paramLabel = "<dur>",
      description = "A fixed time. It needs no browser, and ignores --timeout.")
  private Duration time = Duration.ZERO;

  @Override
  public Access access() {
    return Access.META;
  }

  @Override
  public Place place() {
    return Place.ANYWHERE;
  }

  @Override
  public Result run(Context context) {
    Deadline.in(time).pause(time);
    return Result.of(
        "waited: for:" + Durations.format(time), "waited", "for:" + Durations.format(time));
  }
}
