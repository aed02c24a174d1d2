package dev.chromecdp.verbs;

import dev.chromecdp.core.settings.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Tells what each word of a command line is. The line may be unfinished, or wrong. */
public final class Syntax {
  private final List<VerbInfo> verbs;
  private final Map<String, CommandSpec> specs = new ConcurrentHashMap<>();
  private final CommandSpec verbless = CommandSpec.create();

  /** What a word is to its command. */
  public enum Kind {
    VERB,
    /** A flag, with its value if that follows an equals sign. */
    FLAG,
    /** A positional argument, or the value of the flag before it. */
    VALUE,
    /** No such verb or flag, or an argument too many. */
    STRAY
  }

  /** {@code argument} is the flag that the word names, or the argument that it fills. */
  public record Word(String text, Kind kind, @Nullable ArgSpec argument) {
    /** What its argument takes, such as {@code <selector>}, or "". */
    public String label() {
      return argument == null ? "" : argument.paramLabel();
    }

    /** The value that it gives its argument, if it gives one. */
    public Optional<String> value() {
      return kind == Kind.FLAG
          ? Stream.of(text.split("=", 2)).skip(1).findFirst()
          : Optional.of(text).filter(_ -> kind == Kind.VALUE);
    }
  }

  /** {@code path} is the name of a verb, the start of some, or "". */
  public record Line(String path, List<Word> words) {
    /** The last value of the flag with this long name. */
    public Optional<String> flag(String name) {
      return words.reversed().stream()
          .filter(
              word -> word.argument() instanceof OptionSpec flag && name.equals(flag.longestName()))
          .flatMap(word -> word.value().stream())
          .findFirst();
    }
  }

  public Syntax(List<VerbInfo> verbs) {
    this.verbs = verbs;
    for (Setting<?> setting : Setting.flagged()) {
      verbless.addOption(
          OptionSpec.builder(setting.flags().toArray(String[]::new))
              .type(setting.isSwitch() ? boolean.class : String.class)
              .paramLabel(setting.label())
              .hidden(true)
              .build());
    }
    verbless.addOption(OptionSpec.builder("-h", "--help").usageHelp(true).hidden(true).build());
  }

  public Line read(List<String> texts) {
    List<Word> words = new ArrayList<>();
    String path = "";
    OptionSpec open = null;
    boolean literal = false;
    int position = 0;
    for (String text : texts) {
      String longer = path.isEmpty() ? text : path + " " + text;
      if (open != null) {
        words.add(new Word(text, Kind.VALUE, open));
        open = null;
      } else if (!literal && text.equals("--")) {
        words.add(new Word(text, Kind.FLAG, null));
        literal = true;
      } else if (!literal && isFlag(text)) {
        OptionSpec flag = spec(path).optionsMap().get(text.split("=", 2)[0]);
        words.add(new Word(text, flag == null ? Kind.STRAY : Kind.FLAG, flag));
        open = flag != null && flag.arity().min() > 0 && !text.contains("=") ? flag : null;
      } else if (words.isEmpty() && text.equals("help")) {
        words.add(new Word(text, Kind.VERB, null));
      } else if (!literal
          && position == 0
          && (verb(longer).isPresent()
              || (!text.isEmpty() && under(longer).findAny().isPresent()))) {
        words.add(new Word(text, Kind.VERB, null));
        path = verb(longer).map(VerbInfo::name).orElse(longer);
      } else {
        int index = position++;
        ArgSpec argument =
            spec(path).positionalParameters().stream()
                .filter(positional -> positional.index().contains(index))
                .findFirst()
                .orElse(null);
        words.add(new Word(text, argument == null ? Kind.STRAY : Kind.VALUE, argument));
      }
    }
    return new Line(path, words);
  }

  /** Whether a word is written as a flag is, and not as a negative number. */
  public static boolean isFlag(String word) {
    return word.length() > 1 && word.charAt(0) == '-' && "0123456789.".indexOf(word.charAt(1)) < 0;
  }

  /** The verb with this name or alias. */
  public Optional<VerbInfo> verb(String name) {
    return verbs.stream()
        .filter(verb -> verb.name().equals(name) || verb.aliases().contains(name))
        .findFirst();
  }

  /** The verbs whose names go on from this path. */
  Stream<VerbInfo> under(String path) {
    return verbs.stream().filter(verb -> path.isEmpty() || verb.name().startsWith(path + " "));
  }

  /** The verb's grammar, or the global flags alone if the path names none. */
  public CommandSpec spec(String path) {
    return verb(path).map(verb -> specs.computeIfAbsent(path, _ -> verb.spec())).orElse(verbless);
  }
}
