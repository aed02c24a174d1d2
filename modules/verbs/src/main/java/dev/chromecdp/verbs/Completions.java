package dev.chromecdp.verbs;

import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The verbs, flags and choices that can finish a command line, for a shell or for the REPL. */
public final class Completions {
  private final Syntax syntax;

  /** What sort of word a candidate is. */
  public enum Sort {
    VERB,
    FLAG,
    GLOBAL_FLAG,
    CHOICE
  }

  /** A whole word. Its description is one line, and may be empty. */
  public record Candidate(String word, String description, Sort sort) {}

  /**
   * What can stand in place of the last word.
   *
   * @param label what goes there, such as {@code <path>} or {@code <tab>}, for a caller who knows
   *     more candidates; "" if it is not a value
   * @param prefix what a value must be put after, as {@code --by=}, or ""
   */
  public record Offer(List<Candidate> candidates, String label, String prefix, Syntax.Line line) {}

  public Completions(List<VerbInfo> verbs) {
    this(new Syntax(verbs));
  }

  public Completions(Syntax syntax) {
    this.syntax = syntax;
  }

  /**
   * The words come without the program's name. The last is the one being typed, and may be empty;
   * each candidate begins with it.
   */
  public Offer offer(List<String> words) {
    String typed = words.getLast();
    Syntax.Line before = syntax.read(words.subList(0, words.size() - 1));
    Syntax.Line line = syntax.read(words);
    Syntax.Word last = line.words().getLast();
    ArgSpec argument = last.value().isPresent() ? last.argument() : null;
    String prefix =
        argument != null && last.kind() == Syntax.Kind.FLAG ? typed.split("=", 2)[0] + "=" : "";
    List<Candidate> all = new ArrayList<>();
    if (argument != null) {
      choices(argument).forEach(word -> all.add(new Candidate(prefix + word, "", Sort.CHOICE)));
    }
    if (!(argument instanceof OptionSpec)
        && !before.words().stream().anyMatch(word -> word.text().equals("--"))) {
      if (typed.startsWith("-")) {
        argument = null;
        flags(before.path()).forEach(all::add);
      } else if (before.words().stream()
          .allMatch(
              word -> word.kind() == Syntax.Kind.VERB || word.argument() instanceof OptionSpec)) {
        verbs(before.path()).forEach(all::add);
      }
    }
    return new Offer(
        all.stream().filter(candidate -> candidate.word().startsWith(typed)).toList(),
        argument == null ? "" : argument.paramLabel(),
        prefix,
        line);
  }

  /** A word that only begins verbs is described by what may follow it. */
  private Stream<Candidate> verbs(String path) {
    String start = path.isEmpty() ? "" : path + " ";
    Map<String, List<String>> tails =
        syntax
            .under(path)
            .map(verb -> (verb.name().substring(start.length()) + " ").split(" ", 2))
            .collect(
                Collectors.groupingBy(
                    parts -> parts[0],
                    TreeMap::new,
                    Collectors.mapping(parts -> parts[1].strip(), Collectors.toList())));
    return tails.entrySet().stream()
        .map(
            next ->
                new Candidate(
                    next.getKey(),
                    syntax
                        .verb(start + next.getKey())
                        .map(VerbInfo::summary)
                        .orElseGet(() -> String.join(", ", next.getValue())),
                    Sort.VERB));
  }

  private Stream<Candidate> flags(String path) {
    return syntax.spec(path).options().stream()
        .filter(flag -> !flag.hidden() || flag.usageHelp() || global(flag).isPresent())
        .map(
            flag ->
                new Candidate(
                    flag.longestName(),
                    flag.usageHelp()
                        ? "Show how it is used."
                        : global(flag)
                            .map(Setting::help)
                            .orElseGet(() -> String.join(" ", flag.description())),
                    flag.hidden() ? Sort.GLOBAL_FLAG : Sort.FLAG));
  }

  private static Stream<String> choices(ArgSpec argument) {
    Class<?> type = argument.auxiliaryTypes()[0];
    if (type.isEnum()) {
      return Stream.of(type.getEnumConstants())
          .map(constant -> Values.spelling((Enum<?>) constant));
    }
    Iterable<String> declared = argument.completionCandidates();
    return declared != null
        ? StreamSupport.stream(declared.spliterator(), false)
        : global(argument).stream().flatMap(setting -> setting.choices().stream());
  }

  private static Optional<Setting<?>> global(ArgSpec argument) {
    return Setting.flagged().stream()
        .filter(
            setting ->
                argument instanceof OptionSpec flag
                    && flag.hidden()
                    && setting.flag().equals(flag.longestName()))
        .findFirst();
  }
}
