package dev.chromecdp.plugin.recipes;

import dev.chromecdp.addressing.Candidate;
import dev.chromecdp.core.Redaction;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.verbs.CommandListener;
import dev.chromecdp.verbs.Context;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Model.ArgSpec;

/**
 * Rewrites a command so that it can run again on another day: names in place of refs and tab ids,
 * and inputs in place of what was typed or looks like a credential.
 */
final class Replayer {
  /**
   * Looking around, whose refs and ids would mean nothing to a later step, and verbs whose own
   * steps are kept.
   */
  private static final Set<String> LEFT_OUT =
      Set.of("list", "snap", "find", "frame list", "act", "contract run", "playbook run");

  /** A verb's grammar says what is typed, by how it labels the argument. */
  private static final Pattern TYPED = Pattern.compile("<(value|text|password|secret|token)>");

  /** These belong to a run, or say only how its results are shown. */
  private static final Set<String> DROPPED =
      Stream.concat(
              Setting.bounds().stream(),
              Stream.of(
                  Setting.JSON,
                  Setting.QUIET,
                  Setting.VERBOSE,
                  Setting.NO_COLOR,
                  Setting.NO_DAEMON))
          .flatMap(setting -> setting.flags().stream())
          .collect(Collectors.toSet());

  private static final int LONGEST_WORD = 4000;

  private final CommandListener.Account account;
  private final Context context;
  private final Argv argv;
  private final List<Argv.Flag> flags = new ArrayList<>();
  private final Set<String> inputs = new LinkedHashSet<>();

  Replayer(CommandListener.Account account, Context context) {
    this.account = account;
    this.context = context;
    argv = Argv.split(account.arguments(), account.verb());
  }

  Optional<Replay> replay() {
    if (LEFT_OUT.contains(account.verb().name())
        || argv.flags().contains(new Argv.Flag("--follow", null))) {
      return Optional.empty();
    }
    argv.flags().stream().filter(flag -> !DROPPED.contains(flag.name())).forEach(this::addFlag);
    List<String> data = IntStream.range(0, argv.data().size()).mapToObj(this::datum).toList();
    Argv again = new Argv(argv.verb(), flags, data);
    List<String> words = new ArrayList<>(again.words());
    if (data.stream().noneMatch(word -> word.startsWith("-"))) {
      words.remove("--");
    }
    return Optional.of(new Replay(words, List.copyOf(inputs)));
  }

  private void addFlag(Argv.Flag flag) {
    String name = flag.name();
    String value = flag.value();
    ArgSpec option = account.verb().spec().optionsMap().get(name);
    if (value == null || option == null) {
      flags.add(flag);
    } else if (ref(value).isPresent()
        && account.verb().spec().optionsMap().containsKey(name + "-by")) {
      Candidate element = ref(value).get();
      flags.add(new Argv.Flag(name, nameOf(element)));
      flags.add(new Argv.Flag(name + "-by", by(element)));
    } else if (!(name.equals(Setting.BY.flag()) && value.equals("ref"))) {
      flags.add(flag.map(text -> word(text, option.paramLabel(), name)));
    }
  }

  private String datum(int index) {
    String word = argv.data().get(index);
    String label =
        account.verb().spec().positionalParameters().stream()
            .filter(parameter -> parameter.index().contains(index))
            .map(ArgSpec::paramLabel)
            .reduce((_, last) -> last)
            .orElse("");
    Candidate element = index == 0 ? ref(word).orElse(null) : null;
    if (element != null) {
      flags.removeIf(flag -> flag.name().equals(Setting.BY.flag()));
      flags.add(new Argv.Flag(Setting.BY.flag(), by(element)));
      if (by(element).equals("name")) {
        flags.add(new Argv.Flag(Setting.ROLE.flag(), element.role()));
      }
      if (element.name().endsWith("…")) {
        flags.add(new Argv.Flag(Setting.MATCH.flag(), "contains"));
      }
      if (element.context() != null && !element.context().equals(element.name())) {
        flags.add(new Argv.Flag(Setting.IN_ROW.flag(), plain(uncut(element.context()), "row")));
      }
      return nameOf(element);
    }
    // Keys that are single characters spell something out.
    boolean spelled =
        index == argv.data().size() - 1
            && account.verb().name().equals("key")
            && word.matches("(.*\\s)?(shift\\+)?\\S(\\s.*)?");
    return TYPED.matcher(label).matches() || spelled
        ? input(subject(index))
        : word(word, label, label);
  }

  private String word(String word, String label, String name) {
    if (label.equals("<tab>")) {
      return word.matches("(url|title):.*|active") ? plain(word, "tab") : tab();
    }
    String[] pair = word.split("=", 2);
    if (label.contains("=") && pair.length == 2) {
      String key = ref(pair[0]).map(this::nameOf).orElseGet(() -> plain(pair[0], "key"));
      String subject = ref(pair[0]).map(Candidate::name).orElse(pair[0]);
      return key + "=" + (pair[1].matches("true|false") ? pair[1] : input(subject));
    }
    return ref(word).isPresent() ? input(name) : plain(word, name);
  }

  /** The word itself, if it is fit to keep. */
  private String plain(String word, String name) {
    return word.length() > LONGEST_WORD
            || Placeholders.in(word).findAny().isPresent()
            || !Redaction.text(word).equals(word)
            || !Redaction.url(word).equals(word)
        ? input(name)
        : word;
  }

  /** An address may fit another tab by then, which is too much to risk in closing one. */
  private String tab() {
    return account.url().isEmpty() || account.verb().name().equals("close")
        ? input("tab")
        : plain("url:" + context.shown(account.url()).split("[?#]", 2)[0], "tab");
  }

  /** What a typed value is for: the field that the first argument names. */
  private String subject(int index) {
    String first = argv.data().getFirst();
    return index == 0 ? "text" : ref(first).map(Candidate::name).orElse(first);
  }

  private String input(String subject) {
    String name =
        Text.lower(subject).replaceAll("[^\\p{L}\\p{N}]+", "_").replaceAll("^\\P{L}+|_+$", "");
    return Placeholders.of(
        Replay.claim(name.isEmpty() || name.length() > 40 ? "value" : name, inputs));
  }

  private Optional<Candidate> ref(String word) {
    return account.refs().stream()
        .filter(ref -> word.equals(ref.ref()) || word.equals("@" + ref.ref()))
        .findAny();
  }

  /** One that has no name is left for the user to give a CSS selector for. */
  private String nameOf(Candidate element) {
    return element.name().isEmpty()
        ? input(element.role() + " selector")
        : plain(uncut(element.name()), "name");
  }

  private static String by(Candidate element) {
    return element.name().isEmpty()
        ? "css"
        : element.role().matches("text|clickable|paragraph|listitem") ? "text" : "name";
  }

  private static String uncut(String text) {
    return text.replaceFirst("…$", "");
  }
}
