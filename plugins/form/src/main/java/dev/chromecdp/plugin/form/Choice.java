package dev.chromecdp.plugin.form;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Regex;
import dev.chromecdp.core.Spelling;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Match;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is to be chosen: a path with one step for each level, and how a step names an option. */
record Choice(String text, List<String> steps, Match match, @Nullable String filter) {
  private static final int MOST_LISTED = 50;
  private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");
  private static final Pattern BETWEEN_LEVELS = Pattern.compile(" ?[/>›»] ?");

  /** A text with an empty step, such as "> 10 years", is one label. */
  static Choice of(String text, String separator, Match match, @Nullable String filter) {
    List<String> steps =
        Stream.of(text.split(Pattern.quote(separator), -1)).map(Choice::tidy).toList();
    Choice choice =
        new Choice(tidy(text), steps.contains("") ? List.of(tidy(text)) : steps, match, filter);
    if (match == Match.REGEX) {
      choice.steps.forEach(Regex::of);
    }
    return choice;
  }

  static Choice of(String text) {
    return of(text, ">", Match.CONTAINS, null);
  }

  String step() {
    return steps.getFirst();
  }

  boolean isLast() {
    return steps.size() == 1;
  }

  /** What is left to choose at the next level. */
  Choice rest() {
    List<String> rest = steps.subList(1, steps.size());
    return new Choice(String.join(" > ", rest), rest, match, null);
  }

  /** The options that end the path at once: by a label that spells it all, or by their group. */
  List<Option> whole(List<Option> options) {
    if (isLast()) {
      return best(step(), options);
    }

    List<Option> spelt =
        options.stream()
            .filter(
                option -> option.label().equalsIgnoreCase(text) || spells(option.label(), steps))
            .toList();
    return spelt.isEmpty() && steps.size() == 2
        ? best(steps.getLast(), top(step(), options, Option::group))
        : distinct(spelt);
  }

  /** The options that the first step, or the whole path, fits best. More than one is a tie. */
  List<Option> fitting(List<Option> options) {
    List<Option> whole = whole(options);
    return whole.isEmpty() && !isLast() ? best(step(), options) : whole;
  }

  /** Whether no option that is yet to be seen could fit better. */
  boolean isSettledBy(List<Option> options) {
    return match != Match.REGEX
        && fitting(options).stream()
            .anyMatch(
                option ->
                    option.label().equals(step())
                        || step().equals(option.alias())
                        || (!isLast() && !whole(List.of(option)).isEmpty()));
  }

  /** The one option of those that fit. Fails if there is none, a tie, or one that is disabled. */
  Option only(List<Option> fitting, List<Option> all) {
    List<Option> enabled = fitting.stream().filter(option -> !option.disabled()).toList();
    if (enabled.size() == 1) {
      return enabled.getFirst();
    }
    if (enabled.size() > 1) {
      throw listing(
          ErrorCode.AMBIGUOUS_TARGET,
          "%d options match %s".formatted(enabled.size(), Text.mention(step())),
          "give the whole label of one, or its group first, as in 'Group > Label'",
          enabled);
    }
    if (!fitting.isEmpty()) {
      throw listing(
              ErrorCode.VALUE_REJECTED,
              "the option %s is disabled".formatted(Text.mention(fitting.getFirst().label())),
              "choose another, or do first what enables it",
              all)
          .with("disabled", true);
    }
    throw listing(
        ErrorCode.TARGET_NOT_FOUND,
        "no option matches %s; the list has %s"
            .formatted(Text.mention(text), Text.count(all.size(), "option")),
        all.isEmpty()
            ? "if the list needs a search, give one with --filter"
            : Spelling.suggest(
                step(), all.stream().map(Option::label).toList(), "give one of the options"),
        all);
  }

  private List<Option> best(String step, List<Option> options) {
    List<Option> byLabel = top(step, options, Option::label);
    if (match == Match.REGEX || byLabel.stream().anyMatch(o -> o.label().equalsIgnoreCase(step))) {
      return distinct(byLabel);
    }
    List<Option> byAlias = options.stream().filter(o -> step.equalsIgnoreCase(o.alias())).toList();
    List<Option> byValue = options.stream().filter(o -> step.equals(o.value())).toList();
    // The value "US" means the United States, and not the letters in "Australia".
    boolean labelWins =
        byValue.isEmpty() || byLabel.stream().anyMatch(o -> hasWords(o.label(), step));
    return distinct(!byAlias.isEmpty() ? byAlias : labelWins ? byLabel : byValue);
  }

  /** Those whose name is the step, or else is so in another case, or else has it as a part. */
  private List<Option> top(String step, List<Option> options, Function<Option, String> name) {
    List<Predicate<String>> tests =
        switch (match) {
          case REGEX -> List.of(Regex.of(step)::foundIn);
          case EXACT -> List.of(step::equals, step::equalsIgnoreCase);
          case CONTAINS ->
              List.of(
                  step::equals,
                  step::equalsIgnoreCase,
                  label -> !step.isEmpty() && Text.containsIgnoringCase(label, step));
        };
    return tests.stream()
        .map(test -> options.stream().filter(option -> test.test(name.apply(option))).toList())
        .filter(found -> !found.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  /** Whether the text is the path, with any of the usual marks between its levels. */
  static boolean spells(String text, List<String> path) {
    return BETWEEN_LEVELS
        .matcher(text)
        .replaceAll("/")
        .equalsIgnoreCase(BETWEEN_LEVELS.matcher(String.join("/", path)).replaceAll("/"));
  }

  /** Whether the text has the part, and not merely within a word. */
  static boolean hasWords(String text, String part) {
    return Pattern.compile(
            "(?<![\\p{L}\\p{N}])" + Pattern.quote(Text.lower(part)) + "(?![\\p{L}\\p{N}])")
        .matcher(Text.lower(text))
        .find();
  }

  /** A list may repeat its commonest options at the top. */
  private static List<Option> distinct(List<Option> options) {
    Set<List<String>> seen = new HashSet<>();
    return options.stream()
        .filter(
            option -> option.value() == null || seen.add(List.of(option.label(), option.value())))
        .toList();
  }

  private static Failure listing(
      ErrorCode code, String message, String hint, List<Option> options) {
    return new Failure(code, message, hint)
        .with("count", options.size())
        .with("options", options.stream().limit(MOST_LISTED).toList());
  }

  private static String tidy(String text) {
    return SPACES.matcher(text).replaceAll(" ").strip();
  }
}
