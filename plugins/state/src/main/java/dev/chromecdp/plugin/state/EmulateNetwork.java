package dev.chromecdp.plugin.state;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.core.settings.Values;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "emulate network", header = "Slow the tab's network down, or cut it off.")
@Examples({"emulate network offline", "emulate network slow-3g", "emulate network online"})
public final class EmulateNetwork implements Verb {
  /** Kilobits a second down and up, or -1 for no limit, and milliseconds of latency. */
  enum Profile {
    ONLINE(-1, -1, 0),
    OFFLINE(-1, -1, 0),
    SLOW_3G(400, 400, 2000),
    FAST_3G(1440, 675, 563),
    SLOW_4G(1440, 675, 563),
    FAST_4G(8100, 1350, 165);

    private final int down;
    private final int up;
    private final int latency;

    Profile(int down, int up, int latency) {
      this.down = down;
      this.up = up;
      this.latency = latency;
    }
  }

  @Parameters(
      paramLabel = "<profile>",
      description = "offline, slow-3g, fast-3g, slow-4g, fast-4g, or online.")
  private String name = "";

  @Override
  public void validate(Settings settings) {
    var _ = profile();
  }

  @Override
  public Result run(Context context) {
    Profile profile = profile();
    Overrides.of(context)
        .set(
            Overrides.Kind.NETWORK,
            Json.object(
                "offline",
                profile == Profile.OFFLINE,
                "latency",
                profile.latency,
                "downloadThroughput",
                bytes(profile.down),
                "uploadThroughput",
                bytes(profile.up)),
            context.deadline());
    return Result.of("network: " + Values.spelling(profile), "network", Values.spelling(profile));
  }

  private Profile profile() {
    try {
      return Values.choice(Profile.class, name);
    } catch (IllegalArgumentException e) {
      throw Failure.usage(
          "there is no network profile " + Text.mention(name), String.valueOf(e.getMessage()));
    }
  }

  private static int bytes(int kilobits) {
    return kilobits < 0 ? -1 : kilobits * 125;
  }
}
