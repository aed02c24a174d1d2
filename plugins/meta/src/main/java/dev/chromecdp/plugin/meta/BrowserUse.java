package dev.chromecdp.plugin.meta;

import dev.chromecdp.core.Audience;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.transport.ExtensionProfile;
import dev.chromecdp.transport.extension.Choice;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "browser use",
    header = "Choose the profile that this session drives through the extension.",
    description = "While that profile is not connected, the session's commands fail.")
@Examples({"browser use 3f9a12c4", "browser use you@example.com", "browser use --clear"})
@OnlyFor(Audience.LOCAL)
public final class BrowserUse implements Verb {
  @Parameters(
      arity = "0..1",
      paramLabel = "<id>",
      description = "The beginning of the profile's id, or its account.")
  private String wanted = "";

  @Option(names = "--clear", description = "Forget the choice.")
  private boolean clear;

  @Override
  public Access access() {
    return Access.META;
  }

  @Override
  public void validate(Settings settings) {
    if (clear != wanted.isBlank()) {
      throw Failure.usage(
          "browser use takes a profile or --clear", "chrome-cdp browser list shows the profiles");
    }
  }

  @Override
  public Result run(Context context) {
    Choice choice = new Choice(context.settings());
    if (clear) {
      choice.clear();
      return Result.of("no profile is chosen", "cleared", true);
    }
    List<ExtensionProfile.Shown> all = BrowserList.connected(context);
    List<ExtensionProfile.Shown> found =
        all.stream()
            .filter(
                profile ->
                    profile.id().startsWith(Text.lower(wanted))
                        || wanted.equalsIgnoreCase(profile.account()))
            .toList();
    if (all.isEmpty()) {
      throw ExtensionProfile.absent();
    } else if (found.size() != 1) {
      throw new Failure(
              found.isEmpty() ? ErrorCode.TARGET_NOT_FOUND : ErrorCode.AMBIGUOUS_TARGET,
              "%s of the connected profiles match %s"
                  .formatted(found.isEmpty() ? "none" : found.size(), Text.mention(wanted)),
              "name one of these by its id")
          .with("browsers", all);
    }
    choice.set(found.getFirst().id());
    return Result.of("using " + found.getFirst().line(), "browser", found.getFirst());
  }
}
