package dev.chromecdp.plugin.recipes;

import dev.chromecdp.core.Audience;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Ending;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "session",
    header = "Run a command for each line of standard input, and print an envelope for each.",
    description =
        "A line is a JSON array of arguments, such as [\"click\",\"#save\"]. Blank lines and those"
            + " that begin with # are skipped. The exit status is 0 even if lines failed.")
@Examples({"session", "session --bail --record run.gif"})
@OnlyFor(Audience.PERSON)
public final class RunSession implements Verb {
  private static final String NAME = "session";

  @Option(
      names = "--bail",
      description = "Stop at the first line that fails, with its exit status.")
  private boolean bail;

  @Mixin private final Filming filming = new Filming();

  @Override
  public Access access() {
    return Access.META;
  }

  @Override
  public boolean streams() {
    return true;
  }

  @Override
  public Result run(Context context) {
    filming.check(context);
    if (context.environment().isTerminal(0)) {
      context.note("reading a JSON array of arguments from each line; Ctrl-D ends");
    }
    int exit;
    try {
      exit = runLines(context);
    } finally {
      filming.finish(context).ifPresent(ending -> context.print(Json.write(ending.envelope())));
    }
    return Result.printed(exit);
  }

  private int runLines(Context context) {
    int number = 0;
    for (var read = context.readLine(); read.isPresent(); read = context.readLine()) {
      if (number == 0 && read.get().startsWith("\uFFFD")) {
        throw Failure.usage("standard input is not UTF-8", "save it as UTF-8");
      }
      for (String line : (read.get() + "\n").lines().toList()) {
        Ending ending = runLine(context, line, ++number).orElse(null);
        if (ending != null) {
          context.print(Json.write(ending.envelope()));
          if (!ending.ok() && (bail || ending.cancelled())) {
            return ending.exit();
          }
        }
      }
    }
    return 0;
  }

  private Optional<Ending> runLine(Context context, String line, int number) {
    List<String> arguments;
    try {
      arguments = SessionLine.parse(line, number);
    } catch (Failure failure) {
      return Optional.of(Ending.failed(NAME, failure, 0));
    }
    return arguments.isEmpty() ? Optional.empty() : Optional.of(filming.around(context, arguments));
  }
}
