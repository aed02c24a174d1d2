package dev.chromecdp.repl;

import dev.chromecdp.core.Redaction;
import dev.chromecdp.core.ShellWords;
import dev.chromecdp.core.Spelling;
import dev.chromecdp.verbs.Syntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import tools.jackson.databind.JsonNode;

/**
 * Makes a command fit for the history. What it gave to a page is withheld unless the answer shows
 * it in the clear, so a command that failed, or that we know nothing of, errs on the safe side.
 */
final class Withholding {
  static final String MARK = "‹withheld›";

  /** The labels of positional arguments that hold what a page is given. */
  private static final Set<String> GIVEN =
      Set.of("<value>", "<text>", "<keys>", "<json>", "<instruction>");

  /** A stroke that enters a character. */
  private static final Pattern CHARACTER =
      Pattern.compile("((shift|alt)\\+)*(.|(Key|Digit|Numpad).)");

  private final Syntax syntax;
  private final List<String> verbs;
  private final Function<List<String>, JsonNode> lookUp;

  /** {@code verbs} are the words that can begin a command. */
  Withholding(Syntax syntax, List<String> verbs, Function<List<String>, JsonNode> lookUp) {
    this.syntax = syntax;
    this.verbs = verbs;
    this.lookUp = lookUp;
  }

  /** Nothing for a line that is no command, which may be a password typed in the wrong window. */
  Optional<String> apply(Typed typed, JsonNode result) {
    if (Typed.isScript(typed.text()) || typed.builtin().isPresent()) {
      return Optional.of(redacted(typed.text()));
    }
    List<String> texts = new ArrayList<>(Typed.texts(typed.words()));
    if (syntax.read(texts).path().isEmpty()) {
      Spelling.meant(texts.getFirst(), verbs).ifPresent(verb -> texts.set(0, verb));
    }
    Syntax.Line line = syntax.read(texts);
    if (line.path().isEmpty()) {
      return Optional.empty();
    }
    StringBuilder kept = new StringBuilder(typed.text());
    for (int i = texts.size() - 1; i >= 0; i--) {
      ShellWords.Word written = typed.words().get(i);
      String word = keep(line, line.words().get(i), result);
      if (!word.equals(written.text())) {
        // The mark stays outside the quotes, so that what is typed over it is not in them by
        // surprise.
        String start = word.substring(0, word.length() - (word.endsWith(MARK) ? MARK.length() : 0));
        kept.replace(
            written.start(),
            written.end(),
            (start.isEmpty() ? "" : ShellWords.quote(start)) + word.substring(start.length()));
      }
    }
    return Optional.of(kept.toString());
  }

  private String keep(Syntax.Line line, Syntax.Word word, JsonNode result) {
    ArgSpec argument = word.argument();
    String value = word.value().orElse("");
    String flag = word.text().substring(0, word.text().length() - value.length());
    if (word.kind() == Syntax.Kind.STRAY) {
      return takesSecrets(line) ? MARK : redacted(word.text());
    }
    if (argument == null || value.isEmpty()) {
      return word.text();
    }
    if (word.label().contains("=")) {
      String name = value.substring(0, value.indexOf('=') + 1);
      return flag
          + (isEchoed(name, value.substring(name.length()), result)
              ? redacted(value)
              : name + MARK);
    }
    boolean given = isSecret(argument) || (isLoneArgument(line, word) && takesSecrets(line));
    return flag + (given && !isShown(line, word, result) ? MARK : redacted(value));
  }

  /**
   * Whether a word in the wrong place may be a secret: a part of one, if its quotes are missing.
   */
  private boolean takesSecrets(Syntax.Line line) {
    return syntax.verb(line.path()).isEmpty()
        || syntax.spec(line.path()).args().stream()
            .anyMatch(argument -> isSecret(argument) || argument.paramLabel().contains("="));
  }

  /** In {@code fill hunter2} it is not a selector, and in {@code key a} it is the keys. */
  private static boolean isLoneArgument(Syntax.Line line, Syntax.Word word) {
    return word.label().equals("<selector>")
        && !word.text().matches("e\\d+")
        && line.words().stream().filter(Withholding::isPositional).toList().equals(List.of(word));
  }

  private static boolean isSecret(ArgSpec argument) {
    String label = argument.paramLabel();
    return argument instanceof OptionSpec flag
        ? Redaction.isSecretName(flag.longestName()) && !flag.hidden()
        : GIVEN.contains(label)
            || (!label.equals("<key>") && Redaction.isSecretName(label.replaceAll("[<>]", "")));
  }

  /** The page engine shows a password as bullets, so what it shows as it was typed is not one. */
  private boolean isShown(Syntax.Line line, Syntax.Word word, JsonNode result) {
    if (result.has("keys")) {
      return result
          .path("keys")
          .valueStream()
          .map(JsonNode::asString)
          .noneMatch(CHARACTER.asMatchPredicate());
    }
    if (line.words().stream()
        .anyMatch(
            other ->
                isPositional(other)
                    && !other.equals(word)
                    && Redaction.isSecretName(other.text()))) {
      return false;
    }
    if (result.has("typed")) {
      String text = word.text().replaceFirst("(\\\\n|\n)\\z", "");
      return lookUp.apply(reading(line)).path("value").asString("").endsWith(text);
    }
    return result.has("filled") && result.path("value").asString("").equals(word.text());
  }

  /** The command that reads the field which this line typed into. */
  private static List<String> reading(Syntax.Line line) {
    return Stream.of(
            Stream.of("value"),
            line.words().stream()
                .filter(
                    word ->
                        word.label().equals("<selector>")
                            || (word.argument() instanceof OptionSpec flag && flag.hidden()))
                .map(Syntax.Word::text),
            Stream.of("--timeout=200ms"))
        .flatMap(words -> words)
        .toList();
  }

  private static boolean isEchoed(String nameAndSign, String value, JsonNode result) {
    String name = nameAndSign.replace("=", "").strip();
    return !Redaction.isSecretName(name)
        && result
            .path("fields")
            .valueStream()
            .anyMatch(
                field ->
                    field.path("label").asString("").equals(name)
                        && field.path("value").asString("").equalsIgnoreCase(value));
  }

  private static boolean isPositional(Syntax.Word word) {
    return word.argument() != null && word.argument().isPositional();
  }

  private static String redacted(String text) {
    String safe = Redaction.text(Redaction.url(text));
    return safe.equals(text) ? text : safe.replace(Redaction.MARK, MARK);
  }
}
