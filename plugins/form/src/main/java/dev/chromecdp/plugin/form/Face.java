package dev.chromecdp.plugin.form;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a dropdown shows of its value.
 *
 * @param texts the runs of text in it
 * @param typed what its text boxes hold, which may be a search and not a choice
 * @param marked the rows of its open list that are marked as chosen
 */
record Face(
    List<String> texts,
    List<String> typed,
    List<String> marked,
    boolean open,
    boolean fading,
    boolean gone,
    boolean inDialog) {
  private static final Pattern BETWEEN_VALUES = Pattern.compile(", | [/>›»] |: ");

  /** Whether the label is drawn as the value, or as one of several. */
  boolean draws(String label) {
    return has(texts, label) || String.join(" ", texts).equalsIgnoreCase(label);
  }

  boolean holds(String label) {
    return has(typed, label);
  }

  /** Whether it shows the option, now that this has been clicked. */
  boolean shows(Option option, Face before, List<Option> others) {
    List<String> names =
        Stream.concat(Stream.of(option.label()), Stream.ofNullable(option.alias())).toList();
    if (names.stream()
        .anyMatch(name -> draws(name) || (holds(name) && (!open || !before.holds(name))))) {
      return true;
    }
    if (open && marked.contains(option.label()) && !before.marked.contains(option.label())) {
      return true;
    }
    // It may show the option in other words: "+47" for "Norway (+47)".
    return all()
        .filter(text -> before.all().noneMatch(text::equals))
        .filter(text -> others.stream().noneMatch(other -> other.label().equalsIgnoreCase(text)))
        .anyMatch(
            text ->
                Choice.hasWords(option.label(), text)
                    || text.equals(option.value())
                    || names.stream().anyMatch(name -> Choice.hasWords(text, name)));
  }

  private Stream<String> all() {
    return Stream.concat(texts.stream(), typed.stream());
  }

  private static boolean has(List<String> texts, String label) {
    return texts.stream()
        .flatMap(text -> Stream.concat(Stream.of(text), BETWEEN_VALUES.splitAsStream(text)))
        .anyMatch(label::equalsIgnoreCase);
  }
}
