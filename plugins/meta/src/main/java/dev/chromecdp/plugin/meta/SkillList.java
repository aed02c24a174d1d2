package dev.chromecdp.plugin.meta;

import dev.chromecdp.core.Audience;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Place;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import picocli.CommandLine.Command;

@Command(name = "skill list", header = "List the agent skills, and the references of the first.")
@Examples("skill list")
@OnlyFor(Audience.PERSON)
public final class SkillList implements Verb {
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
    return Result.content(
        String.join("\n", Skills.NAMES) + "\n\n" + String.join("\n", Skills.REFERENCES),
        "name",
        Skills.MAIN,
        "skills",
        Skills.NAMES,
        "references",
        Skills.REFERENCES);
  }
}
