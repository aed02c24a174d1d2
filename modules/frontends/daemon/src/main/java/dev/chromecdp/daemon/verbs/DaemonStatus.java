package dev.chromecdp.daemon.verbs;

import dev.chromecdp.core.Audience;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Product;
import dev.chromecdp.core.Text;
import dev.chromecdp.daemon.protocol.DaemonAddress;
import dev.chromecdp.daemon.protocol.DaemonLine;
import dev.chromecdp.daemon.protocol.Greeting;
import dev.chromecdp.policy.Access;
import dev.chromecdp.transport.Provider;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Place;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;

/** Runs in the daemon if this build's is there, and otherwise in the caller. */
@Command(
    name = "daemon status",
    header = "Say whether the daemon is running and connected.",
    description = "It starts no daemon and connects to no browser.")
@Examples({"daemon status", "daemon status --json"})
@OnlyFor(Audience.PERSON)
public final class DaemonStatus implements Verb {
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
    Path folder = context.environment().runtimeFolder();
    Provider provider = Provider.of(context.settings());
    DaemonAddress address = DaemonAddress.read(folder).filter(DaemonStatus::answers).orElse(null);
    if (address == null) {
      return Result.of(
          "the daemon is not running",
          "running",
          false,
          "socket",
          DaemonAddress.file(folder).toString(),
          "endpoint",
          provider.label());
    }
    Map<String, Object> fields =
        Json.object(
            "running",
            true,
            "pid",
            address.pid(),
            "socket",
            address.toString(),
            "endpoint",
            provider.label(),
            "version",
            address.version());
    String state;
    if (address.isOfThisBuild()) {
      Optional<Integer> tabs =
          context
              .host()
              .browsers()
              .connected(provider)
              .map(browser -> browser.as(context.seat()).tabs(context.deadline()).size());
      fields.putAll(Json.object("connected", tabs.isPresent(), "target_count", tabs.orElse(0)));
      state =
          tabs.map(
                  count ->
                      "connected to the browser (%s), which has %s"
                          .formatted(provider.label(), Text.count(count, "tab")))
              .orElse("not connected to the browser (%s)".formatted(provider.label()));
    } else {
      state = "of another build; the next command that needs the browser replaces it";
      fields.putAll(
          Json.object(
              "stale", true, "cli_version", Product.VERSION, "status", "the daemon is " + state));
    }
    return new Result.Fields(
        "the daemon is running as process %d, and is %s".formatted(address.pid(), state),
        false,
        fields);
  }

  private static boolean answers(DaemonAddress address) {
    Optional<DaemonLine> line = DaemonLine.open(address, Greeting.RUN);
    line.ifPresent(DaemonLine::close);
    return line.isPresent();
  }
}
