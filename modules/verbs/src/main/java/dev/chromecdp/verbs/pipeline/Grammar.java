package dev.chromecdp.verbs.pipeline;

import dev.chromecdp.addressing.input.Point;
import dev.chromecdp.core.Durations;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Regex;
import dev.chromecdp.core.Spelling;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.verbs.Expectation;
import dev.chromecdp.verbs.Misspoken;
import dev.chromecdp.verbs.Output;
import dev.chromecdp.verbs.Syntax;
import dev.chromecdp.verbs.Verb;
import java.time.Duration;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** A new instance of a verb, and the parser that fills it in. It serves one {@link Call}. */
final class Grammar {
  static final List<String> HELP = List.of("-h", "--help");

  /** By each of their flags. */
  private static final Map<String, Setting<?>> GLOBALS = new LinkedHashMap<>();

  static {
    Setting.flagged()
        .forEach(setting -> setting.flags().forEach(flag -> GLOBALS.put(flag, setting)));
  }

  private final Verb verb;
  private final CommandLine parser;
  private final IdentityHashMap<OptionSpec, Setting<?>> globals = new IdentityHashMap<>();

  /** Whether {@code --expect} is ours, and not an option of the verb's own. */
  private final boolean expects;

  /** What a command line asks for, beyond what is now in the verb's fields. */
  record Parsed(boolean help, Map<String, List<String>> flags, @Nullable String expected) {}

  Grammar(Verb verb) {
    this.verb = verb;
    parser =
        new CommandLine(verb)
            .setExpandAtFiles(false)
            .setOverwrittenOptionsAllowed(true)
            .setAllowOptionsAsOptionParameters(true)
            .setPosixClusteredShortOptionsAllowed(true)
            .setInterpolateVariables(false)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .registerConverter(Duration.class, Durations::parse)
            .registerConverter(Point.class, Point::parse)
            .registerConverter(Regex.class, Regex::of);
    CommandSpec spec = parser.getCommandSpec();
    spec.addOption(
        OptionSpec.builder(HELP.toArray(String[]::new)).usageHelp(true).hidden(true).build());
    boolean lacks = spec.findOption(Expectation.FLAG) == null;
    expects = lacks || parser.getMixins().values().stream().anyMatch(Expectation.class::isInstance);
    if (lacks) {
      spec.addOption(
          OptionSpec.builder(Expectation.FLAG)
              .type(String.class)
              .paramLabel("<assertion>")
              .hidden(true)
              .build());
    }
  }

  Verb verb() {
    return verb;
  }

  /** With every global flag, and not only those that have been given. */
  CommandLine parser() {
    addGlobals(_ -> true);
    return parser;
  }

  /** The arguments that were given. */
  List<CommandLine.Model.ArgSpec> matched() {
    return parser.getParseResult().matchedArgs();
  }

  boolean writesToStandardOutput() {
    return parser.getMixins().values().stream()
        .anyMatch(mixin -> mixin instanceof Output output && output.isStandardOutput());
  }

  Parsed parse(List<String> arguments) {
    // Most of a parser's cost is for each of its options, and a command uses few of the globals.
    for (String word : arguments) {
      if (Syntax.isFlag(word)) {
        // A short flag may be anywhere in a cluster.
        addGlobals(flag -> word.startsWith("--") ? word.startsWith(flag) : flag.length() == 2);
      }
    }
    try {
      ParseResult result = parser.parseArgs(withDashesAsData(arguments));
      Map<String, List<String>> flags = new HashMap<>();
      for (OptionSpec option : result.matchedOptions()) {
        Setting<?> setting = globals.get(option);
        if (setting != null) {
          flags.put(
              setting.key(),
              setting.isSwitch()
                  ? List.of(String.valueOf(option.<Boolean>getValue()))
                  : option.originalStringValues());
        }
      }
      return new Parsed(
          result.isUsageHelpRequested(),
          flags,
          expects ? result.matchedOptionValue(Expectation.FLAG, null) : null);
    } catch (ParameterException e) {
      throw explain(e);
    }
  }

  /** A verb's own option hides the global flag of that name. */
  private void addGlobals(Predicate<String> wanted) {
    CommandSpec spec = parser.getCommandSpec();
    for (Map.Entry<String, Setting<?>> named : GLOBALS.entrySet()) {
      Setting<?> setting = named.getValue();
      if (wanted.test(named.getKey()) && spec.findOption(setting.flag()) == null) {
        OptionSpec option =
            OptionSpec.builder(setting.flags().toArray(String[]::new))
                .type(setting.isSwitch() ? boolean.class : String.class)
                .paramLabel(setting.label())
                .hidden(true)
                .build();
        spec.addOption(option);
        globals.put(option, setting);
      }
    }
  }

  /**
   * picocli takes the value in {@code --text=--} for the end of the flags, so that is respelled.
   */
  private String[] withDashesAsData(List<String> arguments) {
    String[] words = arguments.toArray(String[]::new);
    boolean respelled = arguments.stream().anyMatch(word -> word.endsWith("=--"));
    parser.setEndOfOptionsDelimiter(respelled ? "\0" : "--");
    if (respelled && arguments.contains("--")) {
      words[arguments.indexOf("--")] = "\0";
    }
    return words;
  }

  private Failure explain(ParameterException problem) {
    String name = parser.getCommandName();
    String help = "chrome-cdp %s --help shows how it is used".formatted(name);
    if (problem.getCause() instanceof Failure failure) {
      return failure;
    }
    if (problem instanceof CommandLine.UnmatchedArgumentException unmatched) {
      String word = unmatched.getUnmatched().getFirst();
      return unmatched.isUnknownOption()
          ? new Misspoken(
              "%s has no flag %s".formatted(name, Text.mention(word)),
              Spelling.suggest(
                  word.split("=", 2)[0],
                  parser().getCommandSpec().optionsMap().keySet(),
                  "put -- before an argument that begins with a dash; " + help))
          : new Misspoken(
              "%s was given an argument too many: %s".formatted(name, Text.mention(word)),
              "quote an argument that has spaces; " + help);
    }
    CommandLine.Model.ArgSpec argument = problem.getArgSpec();
    if (argument != null && problem.getValue() != null) {
      String label =
          argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel();
      return Failure.usage(
          "%s cannot be %s: %s"
              .formatted(label, Text.mention(problem.getValue()), reason(problem, argument)),
          help);
    }
    String message = String.valueOf(problem.getMessage()).replaceFirst("^Error: ", "");
    return new Misspoken(
        "%s: %s".formatted(name, Text.lower(message.substring(0, 1)) + message.substring(1)), help);
  }

  private static String reason(ParameterException problem, CommandLine.Model.ArgSpec argument) {
    Class<?> type = argument.auxiliaryTypes()[0];
    if (type.isEnum()) {
      return "expected one of " + Text.lower(String.join(", ", argument.completionCandidates()));
    }
    return problem.getCause() instanceof IllegalArgumentException cause
        ? String.valueOf(cause.getMessage())
        : String.valueOf(problem.getMessage())
            .replaceFirst("^.*?: '.*' is not an? ", "expected a value of type ");
  }
}
