package dev.chromecdp.plugin.meta;

import dev.chromecdp.core.Audience;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Spelling;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Place;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "skill get", header = "Print one agent skill or reference.")
@Examples({"skill get widgets", "skill get check-logged-in"})
@OnlyFor(Audience.PERSON)
public final class SkillGet implements Verb {
  @Parameters(
      paramLabel = "<name>",
      completionCandidates = Names.class,
      description = "A reference, a skill, or <skill>/<reference>.")
  private String name = "";

  static final class Names implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return all().iterator();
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
  public void validate(Settings settings) {
    if (reference().isEmpty() && !Skills.NAMES.contains(name)) {
      throw Failure.usage(
          "there is no skill or reference " + Text.mention(name),
          Spelling.suggest(name, all(), "choose one of " + String.join(", ", all())));
    }
  }

  @Override
  public Result run(Context context) {
    String content = reference().map(Skills::reference).orElseGet(() -> Skills.skill(name));
    return Result.content(
        content.stripTrailing(),
        "name",
        reference().isPresent() ? Skills.MAIN : name,
        "reference",
        reference().orElse(""),
        "content",
        content);
  }

  private Optional<String> reference() {
    return Skills.REFERENCES.stream()
        .filter(one -> name.equals(one) || name.equals(Skills.MAIN + "/" + one))
        .findFirst();
  }

  private static List<String> all() {
    return Stream.concat(Skills.NAMES.stream(), Skills.REFERENCES.stream()).toList();
  }
}
