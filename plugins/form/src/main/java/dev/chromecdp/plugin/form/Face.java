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
 * @param rows how many rows that list has, at all levels
 */
record Face(
    List<String> texts,
    List<String> typed,
    List<String> marked,
    int rows,
    boolean open,
    boolean fading,
    boolean gone,
    boolean modal) {
  private static final Pattern BETWEEN_VALUES = Pattern.compile("[,;:/|>›»×✕()]");

  /** Whether the label is drawn as the value, or as one chip of several. */
  boolean draws(String label) {
    return texts.stream().anyMatch(label::equalsIgnoreCase)
        || String.join(" ", texts).equalsIgnoreCase(label);
  }

  boolean holds(String label) {
    return typed.stream().anyMatch(label::equalsIgnoreCase);
  }

  /** "Paris, Texas" mentions "Paris" as much as "Paris, Rome" does, so this alone proves little. */
  boolean mentions(String label) {
    return all().anyMatch(text -> Choice.hasWords(text, label));
  }

  /**
   * Whether it shows the option, now that this has been clicked at the end of a path.
   *
   * @param first as it was when closed; a search may have hidden its value since
   * @param before as it was just before the click
   */
  boolean shows(Option option, List<String> path, Face first, Face before, List<Option> others) {
    if (path.size() > 1 && all().anyMatch(text -> Choice.spells(text, path))) {
      return true;
    }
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
        .filter(text -> Stream.concat(first.all(), before.all()).noneMatch(text::equals))
        .filter(text -> others.stream().noneMatch(other -> other.label().equalsIgnoreCase(text)))
        .anyMatch(
            text ->
                Choice.hasWords(option.label(), text)
                    || text.equals(option.value())
                    || BETWEEN_VALUES
                        .splitAsStream(text)
                        .anyMatch(part -> names.contains(part.strip())));
  }

  private Stream<String> all() {
    return Stream.concat(texts.stream(), typed.stream());
  }
}
