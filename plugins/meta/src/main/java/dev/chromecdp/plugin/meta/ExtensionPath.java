package dev.chromecdp.plugin.meta;

import dev.chromecdp.core.Audience;
import dev.chromecdp.policy.Access;
import dev.chromecdp.transport.extension.ExtensionFolder;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Place;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "extension path",
    header = "Write your own copy of the extension, and say how to load it.",
    description =
        "Through it, chrome-cdp drives the browser that you are signed in to, with no flag and no"
            + " prompt. The copy has a port and a secret of its own, so do not share it.")
@Examples({"extension path", "extension path --renew"})
@OnlyFor(Audience.PERSON)
public final class ExtensionPath implements Verb {
  @Option(
      names = "--renew",
      description = "Choose a new port and secret. A copy that is loaded takes them up by itself.")
  private boolean renew;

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
    return Place.ANYWHERE;
  }

  @Override
  public Result run(Context context) {
    int port = ExtensionFolder.write(context.environment(), renew).port();
    Path folder = ExtensionFolder.of(context.environment());
    return Result.content(
        """
        %s

        To load it, in each profile that you want driven:
          1. Open chrome://extensions.
          2. Turn on Developer mode.
          3. Press Load unpacked, and choose that folder. To paste its path, press Ctrl+L (on a Mac, Cmd+Shift+G).
        Then chrome-cdp extension status says whether it is connected.\
        """
            .formatted(folder),
        "path",
        folder.toString(),
        "port",
        port);
  }
}
