package dev.chromecdp.plugin.meta;

import static java.util.stream.Collectors.joining;

import dev.chromecdp.core.Audience;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Place;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "skill", header = "Print the guide that teaches an agent to use this command.")
@Examples({"skill", "skill --full"})
@OnlyFor(Audience.PERSON)
public final class Skill implements Verb {
  @Option(names = "--full", description = "Add all of its references.")
  private boolean full;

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
    String content =
        Stream.concat(
                Stream.of(Skills.skill(Skills.MAIN)),
                full ? Skills.REFERENCES.stream().map(Skills::reference) : Stream.empty())
            .collect(joining("\n"));
    return Result.content(
        content.stripTrailing(),
        "name",
        Skills.MAIN,
        "references",
        Skills.REFERENCES,
        "content",
        content);
  }
}
