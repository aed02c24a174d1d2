package dev.chromecdp.plugin.meta;

import static java.util.stream.Collectors.joining;

import dev.chromecdp.core.Audience;
import dev.chromecdp.policy.Access;
import dev.chromecdp.transport.ExtensionProfile;
import dev.chromecdp.transport.extension.Choice;
import dev.chromecdp.transport.extension.Pairing;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.List;
import picocli.CommandLine.Command;

@Command(name = "browser list", header = "List the profiles whose extension is connected.")
@Examples("browser list")
@OnlyFor(Audience.LOCAL)
public final class BrowserList implements Verb {
  static List<ExtensionProfile.Shown> connected(Context context) {
    return Pairing.of(context.environment()).stream()
        .flatMap(pairing -> ExtensionProfile.all(pairing, ExtensionProfile.PATIENCE).stream())
        .map(ExtensionProfile::shown)
        .toList();
  }

  @Override
  public Access access() {
    return Access.META;
  }

  @Override
  public Result run(Context context) {
    List<ExtensionProfile.Shown> profiles = connected(context);
    String chosen = new Choice(context.settings()).get().orElse(null);
    return Result.content(
        profiles.isEmpty()
            ? ExtensionProfile.absent().forPeople()
            : profiles.stream()
                .map(profile -> (profile.id().equals(chosen) ? "* " : "  ") + profile.line())
                .collect(joining("\n")),
        "browsers",
        profiles,
        "count",
        profiles.size(),
        "chosen",
        chosen);
  }
}
