package dev.chromecdp.plugin.meta;

import static java.util.stream.Collectors.joining;

import dev.chromecdp.core.Audience;
import dev.chromecdp.core.Text;
import dev.chromecdp.policy.Access;
import dev.chromecdp.transport.ExtensionProfile;
import dev.chromecdp.transport.extension.ExtensionFolder;
import dev.chromecdp.transport.extension.Pairing;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
    name = "extension status",
    header = "Say whether the extension is set up, and which profiles are connected.")
@Examples("extension status")
@OnlyFor(Audience.LOCAL)
public final class ExtensionStatus implements Verb {
  @Override
  public Access access() {
    return Access.META;
  }

  @Override
  public Result run(Context context) {
    Pairing pairing = Pairing.of(context.environment()).orElse(null);
    if (pairing == null) {
      return Result.content(
          ExtensionProfile.unpaired().forPeople(),
          "paired",
          false,
          "connected",
          false,
          "browsers",
          List.of());
    }
    List<ExtensionProfile> profiles = ExtensionProfile.all(pairing, ExtensionProfile.PATIENCE);
    List<ExtensionProfile.Shown> shown = profiles.stream().map(ExtensionProfile::shown).toList();
    boolean outdated = profiles.stream().anyMatch(profile -> !profile.peer().about().current());
    return Result.content(
        profiles.isEmpty()
            ? ExtensionProfile.absent().forPeople()
            : "the extension is connected from "
                + Text.count(shown.size(), "profile")
                + shown.stream().map(profile -> "\n  " + profile.line()).collect(joining())
                + (outdated ? "\n  hint: chrome-cdp extension reload brings it up to date" : ""),
        "paired",
        true,
        "connected",
        !profiles.isEmpty(),
        "path",
        ExtensionFolder.of(context.environment()).toString(),
        "port",
        pairing.port(),
        "version",
        ExtensionFolder.build(),
        "browsers",
        shown);
  }
}
