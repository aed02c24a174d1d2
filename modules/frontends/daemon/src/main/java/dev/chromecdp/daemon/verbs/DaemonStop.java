package dev.chromecdp.daemon.verbs;

import dev.chromecdp.core.Audience;
import dev.chromecdp.daemon.protocol.DaemonAddress;
import dev.chromecdp.daemon.protocol.DaemonLine;
import dev.chromecdp.daemon.protocol.Greeting;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Place;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.Optional;
import picocli.CommandLine.Command;

/** Runs in the caller, which can wait until the daemon has gone, whatever its build. */
@Command(
    name = "daemon stop",
    header = "Stop the daemon, and any browser that it launched.",
    description = "A browser that it only attached to stays open.")
@Examples("daemon stop")
@OnlyFor(Audience.PERSON)
public final class DaemonStop implements Verb {
  @Override
  public Access access() {
    return Access.META;
  }

  @Override
  public boolean administers() {
    return true;
  }

  @Override
  public Place place() {
    return Place.CALLER;
  }

  @Override
  public Result run(Context context) {
    Optional<DaemonAddress> address = DaemonAddress.read(context.environment().runtimeFolder());
    return address.isPresent() && DaemonLine.end(address.get(), Greeting.STOP)
        ? Result.of("stopped the daemon", "stopped", true)
        : Result.of("the daemon is not running", "running", false);
  }
}
