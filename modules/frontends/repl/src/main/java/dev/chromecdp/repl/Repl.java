package dev.chromecdp.repl;

import dev.chromecdp.core.Audience;
import dev.chromecdp.core.Environment;
import dev.chromecdp.core.Failure;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Place;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Names nothing of JLine's, since every process loads this class to read its grammar. */
@Command(
    name = "repl",
    header = "Explore a page in an interactive shell, with completion and history.",
    description =
        "It also starts when chrome-cdp is run alone on a terminal. Its global flags go to every"
            + " command in it.")
@Examples({"repl", "repl --session mine --timeout 5s"})
@OnlyFor(Audience.PERSON)
public final class Repl implements Verb {
  @Spec private CommandSpec spec = CommandSpec.create();

  @Override
  public Access access() {
    return Access.META;
  }

  @Override
  public Place place() {
    return Place.CALLER;
  }

  @Override
  public Result run(Context context) {
    Environment environment = context.environment();
    if (environment.variable(Commands.SHELL).isPresent()) {
      throw Failure.usage("this is the REPL already", "help shows how to use it");
    }
    if (!environment.isTerminal(0) || !environment.isTerminal(1)) {
      throw Failure.usage(
          "repl needs a terminal for its input and output",
          "chrome-cdp session runs commands from a pipe or a file");
    }
    Shell.open(
        context,
        spec.commandLine().getParseResult().originalArgs().stream()
            .filter(word -> !word.equals("--"))
            .toList());
    return Result.printed(0);
  }
}
