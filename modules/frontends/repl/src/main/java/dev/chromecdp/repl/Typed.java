package dev.chromecdp.repl;

import dev.chromecdp.core.ShellWords;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One command as the person wrote it.
 *
 * @param text its characters, from the first of its first word to the last of its last
 * @param words with their places in that text, and without a leading {@code chrome-cdp}
 */
record Typed(String text, List<ShellWords.Word> words) {
  /** What begins a line of JavaScript, which needs no quoting. */
  private static final String SCRIPT = "=";

  /** Pasted text may hold several. */
  static List<Typed> all(String input) {
    String text = input.strip();
    if (isScript(text)) {
      return List.of(
          new Typed(
              text, List.of(new ShellWords.Word(text.substring(1).strip(), 1, text.length()))));
    }
    return ShellWords.of(text).commands().stream()
        .map(Typed::withoutProgram)
        .filter(words -> !words.isEmpty())
        .map(words -> text.substring(words.getFirst().start(), words.getLast().end()))
        .map(
            one ->
                new Typed(
                    one, ShellWords.of(one).commands().stream().flatMap(List::stream).toList()))
        .filter(typed -> !typed.words.isEmpty())
        .toList();
  }

  static boolean isScript(String input) {
    return input.stripLeading().startsWith(SCRIPT);
  }

  /** Help and the manual show commands with the program's name, and they are pasted that way. */
  static List<ShellWords.Word> withoutProgram(List<ShellWords.Word> words) {
    return !words.isEmpty() && words.getFirst().text().equals("chrome-cdp")
        ? words.subList(1, words.size())
        : words;
  }

  static List<String> texts(List<ShellWords.Word> words) {
    return words.stream().map(ShellWords.Word::text).toList();
  }

  /** What is sent for it. */
  List<String> arguments() {
    List<String> texts = texts(words);
    List<String> rest = texts.subList(1, texts.size());
    if (isScript(text)) {
      return List.of("eval", "--await", "--", texts.getFirst());
    }
    return switch (Builtin.named(texts.getFirst()).orElse(null)) {
      case HELP -> Stream.concat(rest.stream(), Stream.of("--help")).toList();
      case SAVE -> Stream.concat(Stream.of("journal", "--as-recipe"), rest.stream()).toList();
      case null, default -> texts;
    };
  }

  Optional<Builtin> builtin() {
    return isScript(text) ? Optional.empty() : Builtin.named(words.getFirst().text());
  }
}
