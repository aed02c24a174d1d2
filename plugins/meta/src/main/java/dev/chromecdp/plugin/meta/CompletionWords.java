package dev.chromecdp.plugin.meta;

import static java.util.stream.Collectors.joining;

import dev.chromecdp.core.Audience;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Completions;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Place;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "completion words",
    header = "Print what can finish a command line; the completion scripts call it.",
    description = "Each line is a word, a tab and a description.")
@Examples("completion words --typed=--mod -- click")
@OnlyFor(Audience.PERSON)
public final class CompletionWords implements Verb {
  @Option(names = "--typed", paramLabel = "<text>", description = "The word that is being typed.")
  private String typed = "";

  @Parameters(paramLabel = "<word>", description = "The words before it, after the program's name.")
  private List<String> before = new ArrayList<>();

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
    List<Completions.Candidate> candidates =
        new Completions(context.verbs())
            .offer(Stream.concat(before.stream(), Stream.of(typed)).toList())
            .candidates();
    return Result.content(
        candidates.stream()
            .map(it -> it.word() + "\t" + it.description().replaceAll("\\s+", " "))
            .collect(joining("\n")),
        "candidates",
        candidates);
  }
}
