package dev.chromecdp.verbs.pipeline;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Spelling;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.verbs.Misspoken;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/** A command line that names no verb: a call for help, or a slip. */
final class Verbless {
  private Verbless() {}

  static boolean wantsHelp(Words words) {
    return words.stranger() == null
        && (words.path().isEmpty() || !Collections.disjoint(words.rest(), Grammar.HELP));
  }

  static Failure mistake(Words words, Registry registry) {
    String path = words.path();
    String word = words.stranger();
    List<String> known =
        registry.under(path).stream()
            .map(entry -> Words.top(entry.name().substring(path.length()).strip()))
            .distinct()
            .toList();
    if (!path.isEmpty()) {
      String choices = "choose one of " + String.join(", ", known);
      return word == null
          ? Failure.usage(path + " needs a subcommand", choices)
          : Failure.usage(
              "%s has no subcommand %s".formatted(path, Text.mention(word)),
              Spelling.suggest(word, known, choices));
    }
    return Objects.requireNonNull(word).startsWith("-")
        ? new Misspoken(
            "there is no global flag " + Text.mention(word),
            Spelling.suggest(
                word,
                Setting.flagged().stream().map(Setting::flag).toList(),
                "put a verb's own flags after the verb"))
        : new Misspoken(
            "there is no verb " + Text.mention(word),
            Spelling.suggest(word, known, "chrome-cdp --help lists the verbs"));
  }
}
