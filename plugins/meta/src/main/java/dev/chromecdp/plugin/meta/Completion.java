package dev.chromecdp.plugin.meta;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chromecdp.core.Audience;
import dev.chromecdp.core.Resources;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Place;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "completion",
    header = "Print a shell's completion script.",
    description = "Its first lines say how to install it. It completes plugins' verbs too.")
@Examples({"completion bash", "completion fish"})
@OnlyFor(Audience.PERSON)
public final class Completion implements Verb {
  enum Shell {
    BASH,
    ZSH,
    FISH,
    POWERSHELL
  }

  @Parameters(paramLabel = "<shell>", description = "bash, zsh, fish or powershell.")
  private Shell shell = Shell.BASH;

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
    String name = Text.lower(shell.name());
    String script =
        Resources.text(
            Completion.class,
            "completion/chrome-cdp." + (shell == Shell.POWERSHELL ? "ps1" : name));
    // A shell evaluates this at each start, so json in the config file must not wrap it.
    return context.settings().flag(Setting.JSON).orElse(false)
        ? Result.content(script, "shell", name, "script", script)
        : new Result.Bytes(script.getBytes(UTF_8));
  }
}
