package dev.chromecdp.plugin.read;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.Written;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The grammar of {@code act}. Quoted words are taken as they stand, and are never grammar. */
final class Instruction {
  private static final int MOST_STEPS = 200;
  private static final int LONGEST_STEP = 1000;
  private static final String SCREENFUL = "600";

  /** Stands for quoted words while the rest is read, around their number. */
  private static final char MARK = '\uE000';

  private static final Pattern MARKED = Pattern.compile(MARK + "(\\d+)" + MARK);
  private static final Pattern QUOTED =
      Pattern.compile(
          "(?s)(?<!\\S)(?:\"((?:[^\"\\\\]++|\\\\.)*+)\"|'([^']*+)'|“([^“”]*+)”|‘([^‘’]*+)’)(?![^\\s,;.])");
  private static final String TYPE = "(?:type|enter|input|write|fill in)";
  private static final String KEY =
      "(enter|tab|escape|esc|space|backspace|arrow(?:up|down|left|right)|page(?:up|down)|(?:ctrl|alt|shift|cmd)\\+\\S+)";
  private static final Pattern BREAK =
      Pattern.compile(
          "(?i)[,;.]? (?:and )?then,? |; |(?:,? and|[,.])"
              + " (?=(?:click|double-click|right-click|tap|press|type|enter|input|write|fill|set|append|select|choose|pick|check|uncheck|tick|untick|hover|scroll|wait|go|navigate|visit)"
              + " )");

  /** In a pattern, each {@code _} is words of the user's. The first that fits is taken. */
  private record Form(Pattern lazy, Pattern greedy, Function<List<String>, Clause> clause) {
    Form(String pattern, Function<List<String>, Clause> clause) {
      this(compile(pattern, "(.+?)"), compile(pattern, "(.+)"), clause);
    }

    private static Pattern compile(String pattern, String words) {
      return Pattern.compile("(?:" + pattern.replace("_", words) + ")", Pattern.CASE_INSENSITIVE);
    }
  }

  private static final List<Form> FORMS =
      List.of(
          plain("press (?:the )?" + KEY, "key", "--"),
          plain("press (?:the )?+(\\S+) key", "key", "--"),
          onto("(?:click|tap|press)(?: on)?+ _", Clause.Sought.CONTROL, "click"),
          onto("double[- ]click(?: on)?+ _", Clause.Sought.ANYTHING, "dblclick"),
          onto("right[- ]click(?: on)?+ _", Clause.Sought.ANYTHING, "rclick"),
          onto("(?:hover|mouse over)(?: over| on)?+ _", Clause.Sought.ANYTHING, "hover"),
          onto("(?:check|tick) _", Clause.Sought.TOGGLE, "check"),
          onto("(?:uncheck|untick) _", Clause.Sought.TOGGLE, "uncheck"),
          valued(TYPE + " _ into _", 0, Clause.Sought.FIELD, "fill"),
          valued("fill(?: in)?+ _ with _", 1, Clause.Sought.FIELD, "fill"),
          valued(TYPE + " _ in _", 0, Clause.Sought.FIELD, "fill"),
          valued("append _ to _", 0, Clause.Sought.FIELD, "type"),
          valued("(?:select|choose|pick) _ from _", 0, Clause.Sought.LIST, "select"),
          valued("(?:select|choose|pick) _ (?:in|for) _", 0, Clause.Sought.LIST, "select"),
          plain(TYPE + " (" + MARK + "\\d+" + MARK + ")", "type", "--by=css", "--", ":focus"),
          new Form(
              "set _ to _",
              words ->
                  new Clause(
                      Clause.Sought.ENTRY,
                      words.getFirst(),
                      ref -> List.of("form", "--by=ref", "--", ref + "=" + words.getLast()))),
          onto("scroll (?:down |up )?to _", Clause.Sought.ANYTHING, "scroll", "--to"),
          plain("scroll(?: down)?", "scroll", "--dy=" + SCREENFUL),
          plain("scroll up", "scroll", "--dy=-" + SCREENFUL),
          new Form(
              "wait (?:for )?(\\d+(?:\\.\\d+)?) ?(ms|s)(?:ec(?:ond)?s?)?",
              words ->
                  new Clause(
                      Clause.Sought.NOTHING,
                      "",
                      _ ->
                          List.of(
                              "wait", "--for=" + words.getFirst() + Text.lower(words.getLast())))),
          new Form(
              "wait for _ to (?:disappear|go away)",
              words ->
                  new Clause(
                      Clause.Sought.ABSENCE, words.getFirst(), _ -> List.of("wait", "--for=0s"))),
          onto("wait for _ to (?:appear|load)", Clause.Sought.PRESENCE, "wait", "--visible"),
          onto("wait for _", Clause.Sought.PRESENCE, "wait", "--visible"),
          plain("go back", "nav", "--back"),
          plain("go forward", "nav", "--forward"),
          plain("(?:reload|refresh)(?: the page)?", "nav", "--reload"),
          plain("(?:go to|navigate to|open|visit) (\\S*[.:/" + MARK + "]\\S*)", "nav", "--"));

  private final List<String> quotations = new ArrayList<>();

  private Instruction() {}

  /** Fails with a usage error that names the first step which cannot be read. */
  static List<Clause> parse(String text) {
    return new Instruction().read(text);
  }

  private List<Clause> read(String text) {
    if (text.length() > Written.MOST_CHARACTERS) {
      throw Failure.usage("the instruction is larger than 1 MB", "use fill for long text");
    }
    String skeleton =
        QUOTED
            .matcher(text)
            .replaceAll(this::setAside)
            .replaceAll("\\s+", " ")
            .strip()
            .replaceFirst("(?i)^please ", "");
    String[] steps = BREAK.split(skeleton, MOST_STEPS + 1);
    if (steps.length > MOST_STEPS) {
      throw Failure.usage("an instruction has at most %d steps".formatted(MOST_STEPS), "split it");
    }
    return IntStream.range(0, steps.length).mapToObj(i -> clause(steps[i], i + 1)).toList();
  }

  private String setAside(MatchResult quoted) {
    String words = quoted.group().substring(1, quoted.group().length() - 1);
    quotations.add(quoted.group(1) == null ? words : words.replaceAll("\\\\([\"\\\\])", "$1"));
    return "" + MARK + (quotations.size() - 1) + MARK;
  }

  private Clause clause(String written, int number) {
    if (written.length() > LONGEST_STEP) {
      throw refusal(
          number,
          "is longer than %d characters".formatted(LONGEST_STEP),
          "put long text in quotes");
    }
    // A full stop may belong to a value that is not quoted, so it is dropped only after one that
    // is.
    String step = written.replaceFirst("(?<=" + MARK + ")[.;,]$", "");
    for (Form form : FORMS) {
      Matcher lazy = form.lazy().matcher(step);
      Matcher greedy = form.greedy().matcher(step);
      if (lazy.matches() && greedy.matches()) {
        if (!words(lazy).equals(words(greedy))) {
          throw refusal(
              number, "can be read in two ways", "put quotes around the value and the name");
        }
        Clause clause = form.clause().apply(words(lazy));
        if (clause.sought() != Clause.Sought.NOTHING
            && (clause.target().isBlank() || clause.target().length() > LONGEST_STEP)) {
          throw refusal(number, "names no element", "give a few words, such as: click Save");
        }
        return clause;
      }
    }
    throw refusal(
        number,
        "is not understood",
        "write steps like: type 8 into Hours, select L from Size, check Gift, click Save; quote"
            + " words that have then or and in them; chrome-cdp act --help has every form");
  }

  private List<String> words(Matcher matcher) {
    return IntStream.rangeClosed(1, matcher.groupCount())
        .mapToObj(matcher::group)
        .map(
            words ->
                MARKED.matcher(words).replaceAll(mark -> Matcher.quoteReplacement(quotation(mark))))
        .toList();
  }

  private String quotation(MatchResult mark) {
    return mark.group(1).length() < 8 && Integer.parseInt(mark.group(1)) < quotations.size()
        ? quotations.get(Integer.parseInt(mark.group(1)))
        : mark.group();
  }

  private static Failure refusal(int number, String problem, String hint) {
    return Failure.usage("step %d %s".formatted(number, problem), hint).with("step", number);
  }

  /** A step with no element. What its pattern captures follows the command. */
  private static Form plain(String pattern, String... command) {
    return new Form(
        pattern,
        words ->
            new Clause(
                Clause.Sought.NOTHING,
                "",
                _ -> Stream.concat(Stream.of(command), words.stream()).toList()));
  }

  private static Form onto(String pattern, Clause.Sought sought, String... command) {
    return new Form(
        pattern,
        words ->
            new Clause(
                sought,
                words.getFirst(),
                ref -> Stream.concat(Stream.of(command), Stream.of(ref, "--by=ref")).toList()));
  }

  /** {@code value} says which of the pattern's two places holds the value. */
  private static Form valued(String pattern, int value, Clause.Sought sought, String verb) {
    return new Form(
        pattern,
        words ->
            new Clause(
                sought,
                words.get(1 - value),
                ref -> List.of(verb, "--by=ref", "--", ref, words.get(value))));
  }
}
