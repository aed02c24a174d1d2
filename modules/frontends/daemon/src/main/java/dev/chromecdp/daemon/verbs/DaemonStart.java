package dev.chromecdp.daemon.verbs;

import dev.chromecdp.core.Audience;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.daemon.protocol.DaemonAddress;
import dev.chromecdp.policy.Access;
import dev.chromecdp.transport.Provider;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import picocli.CommandLine.Command;

/** Connects now. That it runs in the daemon is what starts one. */
@Command(
    name = "daemon start",
    header = "Start the daemon and connect it to the browser.",
    description =
        "Any verb that needs the browser does this by itself. Use it to be asked for consent now.")
@Examples({"daemon start", "daemon start --port 9222"})
@OnlyFor(Audience.PERSON)
public final class DaemonStart implements Verb {
  @Override
  public Access access() {
    return Access.META;
  }

  @Override
  public void validate(Settings settings) {
    if (settings.get(Setting.NO_DAEMON)) {
      throw Failure.usage(
          "the daemon cannot be started while no_daemon is on",
          "leave out --no-daemon, or pass --no-daemon=false");
    }
  }

  @Override
  public Result run(Context context) {
    try {
      context.browser();
    } catch (Failure failure) {
      throw new Failure(
          ErrorCode.DAEMON_ERROR,
          "the daemon has no browser: " + failure.getMessage(),
          failure.hint());
    }
    String endpoint = Provider.of(context.settings()).label();
    String socket =
        DaemonAddress.read(context.environment().runtimeFolder())
            .map(DaemonAddress::toString)
            .orElse(null);
    return Result.of(
        "the daemon is connected to the browser (%s)".formatted(endpoint),
        "started",
        true,
        "socket",
        socket,
        "endpoint",
        endpoint);
  }
}
