package dev.chromecdp.plugin.recipes;

import dev.chromecdp.verbs.Syntax;
import dev.chromecdp.verbs.VerbInfo;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * A command's arguments, sorted into its verb, its flags and its data by the verb's grammar. No
 * value is converted, so one may still hold a placeholder.
 *
 * @param verb the words that name it; the first word alone if they name none
 */
record Argv(List<String> verb, List<Flag> flags, List<String> data) {
  /** {@code value} is null for a switch, and {@code joined} if it was written after a {@code =}. */
  record Flag(String name, @Nullable String value, boolean joined) {
    Flag(String name, @Nullable String value) {
      this(name, value, false);
    }

    Flag map(UnaryOperator<String> change) {
      return value == null ? this : new Flag(name, change.apply(value), joined);
    }

    /** Joined to its flag, a value cannot be taken for anything else. */
    Stream<String> words() {
      return value == null
          ? Stream.of(name)
          : joined || value.startsWith("-") || value.isEmpty()
              ? Stream.of(name + "=" + value)
              : Stream.of(name, value);
    }
  }

  static Argv split(List<String> arguments, List<VerbInfo> verbs) {
    return verbs.stream()
        .flatMap(
            verb ->
                names(verb)
                    .filter(name -> starts(arguments, name))
                    .map(name -> Map.entry(name, verb)))
        .max(Comparator.comparingInt(found -> found.getKey().length()))
        .map(found -> split(arguments, found.getKey(), found.getValue().spec()))
        .orElseGet(() -> unknown(arguments));
  }

  /** For arguments that are known to name this verb, perhaps after some global flags. */
  static Argv split(List<String> arguments, VerbInfo verb) {
    return split(arguments, verb.name(), verb.spec());
  }

  /** The last value that a flag was given. */
  Optional<String> value(String name) {
    return flags.stream()
        .filter(flag -> flag.name().equals(name))
        .flatMap(flag -> Stream.ofNullable(flag.value()))
        .reduce((_, last) -> last);
  }

  /** The same with this flag, unless it has that flag already. */
  Argv withDefault(String name, String value) {
    return value(name).isPresent()
        ? this
        : new Argv(
            verb, Stream.concat(flags.stream(), Stream.of(new Flag(name, value))).toList(), data);
  }

  /** Changes each value and each piece of data. */
  Argv map(UnaryOperator<String> change) {
    return new Argv(
        verb,
        flags.stream().map(flag -> flag.map(change)).toList(),
        data.stream().map(change).toList());
  }

  Stream<String> values() {
    return Stream.concat(
        flags.stream().flatMap(flag -> Stream.ofNullable(flag.value())), data.stream());
  }

  /** The arguments, with the data behind {@code --}, where nothing is read as a flag. */
  List<String> words() {
    List<String> words = new ArrayList<>(verb);
    flags.forEach(flag -> flag.words().forEach(words::add));
    if (!data.isEmpty()) {
      words.add("--");
      words.addAll(data);
    }
    return List.copyOf(words);
  }

  private static Argv split(List<String> arguments, String name, CommandSpec spec) {
    List<Flag> flags = new ArrayList<>();
    List<String> data = new ArrayList<>();
    for (int i = 0; i < arguments.size(); i++) {
      String word = arguments.get(i);
      if (word.equals("--")) {
        data.addAll(arguments.subList(i + 1, arguments.size()));
        break;
      }
      if (!Syntax.isFlag(word)) {
        data.add(word);
        continue;
      }
      String[] parts = word.split("=", 2);
      OptionSpec option = spec.optionsMap().get(parts[0]);
      if (option == null) {
        flags.add(new Flag(word, null));
      } else if (parts.length == 2) {
        flags.add(new Flag(parts[0], parts[1], true));
      } else {
        boolean takesNext = i + 1 < arguments.size() && takes(option, arguments.get(i + 1));
        flags.add(new Flag(word, takesNext ? arguments.get(++i) : null));
      }
    }
    List<String> verb = List.of(name.split(" "));
    return new Argv(verb, flags, data.stream().skip(verb.size()).toList());
  }

  private static boolean takes(OptionSpec option, String next) {
    return option.arity().min() > 0 || (option.arity().max() > 0 && !next.startsWith("-"));
  }

  /** Left as it was written, for the pipeline to say what is wrong. */
  private static Argv unknown(List<String> arguments) {
    return new Argv(arguments, List.of(), List.of());
  }

  private static Stream<String> names(VerbInfo verb) {
    return Stream.concat(Stream.of(verb.name()), verb.aliases().stream());
  }

  private static boolean starts(List<String> arguments, String name) {
    return Collections.indexOfSubList(arguments, List.of(name.split(" "))) == 0;
  }
}
