package dev.chromecdp.plugin.recipes;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.chromecdp.core.Audience;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Place;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Unmet;
import dev.chromecdp.verbs.Verb;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "playbook validate",
    header = "Check an OpenChrome playbook, with no browser.",
    description =
        "It prints no values. Exit 1 is a fault in a step's arguments, and 2 one in the file or its"
            + " variables.")
@Examples({"playbook validate smoke.yaml --vars site=http://localhost:3000"})
@OnlyFor(Audience.LOCAL)
public final class PlaybookValidate implements Verb {
  @Mixin private final PlaybookFile file = new PlaybookFile();

  private record Findings(Playbook playbook) implements Result.Standalone {
    @Override
    public int exit() {
      return playbook.errors().isEmpty() ? 0 : 1;
    }

    @Override
    public String forPeople() {
      return Stream.of(
              Stream.of(
                  "%s, %s, %s"
                      .formatted(
                          Text.count(playbook.moves().size(), "step"),
                          Text.count(playbook.errors().size(), "error"),
                          Text.count(playbook.warnings().size(), "warning"))),
              playbook.errors().stream().map(each -> "  error: " + each.line()),
              playbook.warnings().stream().map(each -> "  warning: " + each.line()))
          .flatMap(lines -> lines)
          .collect(joining("\n"));
    }

    @JsonValue
    Map<String, Object> json() {
      return Json.object(
          "ok",
          exit() == 0,
          "name",
          playbook.name(),
          "steps",
          playbook.moves().size(),
          "errors",
          playbook.errors(),
          "warnings",
          playbook.warnings());
    }
  }

  @Override
  public Access access() {
    return Access.META;
  }

  @Override
  public Place place() {
    return Place.ANYWHERE;
  }

  @Override
  public boolean readOnly() {
    return true;
  }

  @Override
  public Result run(Context context) {
    Findings findings = new Findings(file.read(context));
    if (findings.exit() != 0) {
      throw new Unmet(
          "the playbook is not valid", "mend those steps, which count from 0", findings);
    }
    return findings;
  }
}
