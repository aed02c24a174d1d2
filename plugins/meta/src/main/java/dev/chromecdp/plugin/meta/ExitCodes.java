package dev.chromecdp.plugin.meta;

import static java.util.stream.Collectors.joining;

import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Place;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.List;
import picocli.CommandLine.Command;

@Command(name = "exit-codes", header = "Print what each exit status means.")
@Examples("exit-codes")
public final class ExitCodes implements Verb {
  record Code(int code, String description) {}

  private static final List<Code> CODES =
      List.of(
          new Code(0, "success"),
          new Code(1, "generic failure, or an assertion that does not hold"),
          new Code(2, "usage: a bad verb, flag or argument"),
          new Code(
              3, "connection: no browser could be reached, or its consent prompt is unanswered"),
          new Code(
              4,
              "target or timeout: the tab or element is missing, ambiguous or not ready, or refused"
                  + " the input"),
          new Code(5, "cdp: the browser or the page's script reported an error"),
          new Code(6, "daemon: it could not be started, reached or stopped"),
          new Code(7, "permission denied by the policy"));

  @Override
  public Access access() {
    return Access.META;
  }

  @Override
  public boolean readOnly() {
    return true;
  }

  @Override
  public Place place() {
    return Place.ANYWHERE;
  }

  @Override
  public Result run(Context context) {
    return Result.content(
        CODES.stream().map(code -> code.code() + "  " + code.description()).collect(joining("\n")),
        "codes",
        CODES);
  }
}
