package dev.chromecdp.plugin.read;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Scores elements against a query, from 0 for no match to 1. The same words give the same score.
 */
final class Ranking {
  private static final Set<String> FILLERS =
      Set.of("the", "a", "an", "to", "of", "for", "in", "on", "with", "and", "my");
  private static final Set<String> REVERSING =
      Set.of(
          "no", "not", "don", "never", "without", "cancel", "undo", "delete", "remove", "discard",
          "clear", "reset", "stop", "skip", "disable", "reject", "decline");
  private static final Set<String> FIELDS =
      Set.of("textbox", "searchbox", "combobox", "spinbutton");
  private static final Map<String, Set<String>> ROLE_WORDS =
      Map.ofEntries(
          Map.entry("button", Set.of("button", "clickable")),
          Map.entry("link", Set.of("link")),
          Map.entry("field", FIELDS),
          Map.entry("input", FIELDS),
          Map.entry("textbox", FIELDS),
          Map.entry("box", Set.of("textbox", "searchbox", "combobox", "checkbox", "listbox")),
          Map.entry("bar", Set.of("textbox", "searchbox", "combobox", "toolbar")),
          Map.entry("checkbox", Set.of("checkbox", "switch", "menuitemcheckbox")),
          Map.entry("toggle", Set.of("checkbox", "switch")),
          Map.entry("radio", Set.of("radio", "menuitemradio")),
          Map.entry("dropdown", Set.of("combobox", "listbox")),
          Map.entry("slider", Set.of("slider")),
          Map.entry("tab", Set.of("tab")),
          Map.entry(
              "menu", Set.of("menu", "menubar", "menuitem", "menuitemcheckbox", "menuitemradio")),
          Map.entry("heading", Set.of("heading")),
          Map.entry("row", Set.of("row")),
          Map.entry("icon", Set.of("img", "button", "clickable")),
          Map.entry("image", Set.of("img")));

  /** How much within a person's reach an element is, and what that leaves of its score. */
  enum Presence {
    SHOWN(1),
    BEHIND_MODAL(0.7),
    HIDDEN(0.5);

    private final double weight;

    Presence(double weight) {
      this.weight = weight;
    }
  }

  /**
   * @param hints its placeholder, title, id and their like
   * @param row the leading text of its row
   */
  record Traits(
      String role, String name, String hints, String row, boolean control, Presence presence) {}

  private final List<String> phrase;
  private final List<String> sought;
  private final List<String> roleWords;
  private final Set<String> roles = new TreeSet<>();
  private final Map<String, List<String>> split = new HashMap<>();

  Ranking(String query) {
    phrase = phraseOf(query);
    roleWords = phrase.stream().filter(ROLE_WORDS::containsKey).toList();
    roleWords.forEach(word -> roles.addAll(ROLE_WORDS.getOrDefault(word, Set.of())));
    List<String> telling =
        phrase.stream()
            .filter(word -> !roleWords.contains(word) && !FILLERS.contains(word))
            .distinct()
            .toList();
    sought = telling.isEmpty() && roleWords.isEmpty() ? phrase : telling;
  }

  /** The roles that the query speaks of. */
  Set<String> roles() {
    return roles;
  }

  /**
   * Words that stand in whatever {@link #isSure}, once all but its ASCII letters and digits are
   * dropped. They spare a large page most of its ranking.
   */
  List<String> needed() {
    return sought.stream()
        .filter(word -> word.matches("[a-z0-9]+") && !Words.hasOtherSpellings(word))
        .toList();
  }

  /** In hundredths, so that a near tie is left to the order of the page. */
  double score(Traits traits) {
    List<String> name = words(traits.name());
    boolean ofRole = roles.contains(traits.role());
    boolean saysRole = roleWords.stream().anyMatch(name::contains);
    double own = 0;
    double covered = 0;
    for (String word : sought) {
      double likeness =
          Math.max(Words.likeness(word, name), 0.7 * Words.likeness(word, words(traits.hints())));
      own += likeness;
      covered += Math.max(likeness, 0.6 * Words.likeness(word, words(traits.row())));
    }
    if (sought.isEmpty() ? !ofRole && !saysRole : covered == 0 || (own == 0 && !ofRole)) {
      return 0;
    }
    double coverage = sought.isEmpty() ? (saysRole ? 1 : 0.5) : covered / sought.size();
    double tightness =
        name.isEmpty()
            ? 0
            : name.stream().filter(word -> Words.likeness(word, phrase) > 0).count()
                / (double) name.size();
    boolean inOrder =
        Collections.indexOfSubList(name, sought.isEmpty() ? phrase : sought) >= 0
            || Collections.indexOfSubList(name, phrase) >= 0;
    boolean fits = (roles.isEmpty() || name.equals(phrase)) ? traits.control() : ofRole;
    double kind =
        fits ? 1 : (traits.control() || saysRole) ? 0.4 : traits.role().equals("heading") ? 0.1 : 0;
    double score = coverage * (0.45 + 0.35 * kind + 0.15 * tightness + (inOrder ? 0.05 : 0));
    return Math.max(1, Math.round(100 * score * traits.presence().weight)) / 100.0;
  }

  /**
   * Whether it is safe to act on unasked. Every word that is sought must be there, whole. And
   * unless it is a field, its name must not say much else, or the opposite: "Cancel order" is no
   * match for "order".
   */
  boolean isSure(Traits traits) {
    List<String> name =
        words(traits.name()).stream().filter(word -> !FILLERS.contains(word)).toList();
    long asked = name.stream().filter(phrase::contains).count();
    return traits.presence() == Presence.SHOWN
        && sought.stream()
            .allMatch(
                word ->
                    Stream.of(traits.name(), traits.hints(), traits.row())
                        .anyMatch(text -> Words.likeness(word, words(text)) == 1))
        && (FIELDS.contains(traits.role())
            || !traits.control()
            || sought.isEmpty()
            || traits.name().codePoints().noneMatch(Character::isLetter)
            || isExact(traits)
            || (name.stream().noneMatch(word -> REVERSING.contains(word) && !phrase.contains(word))
                && asked > 0
                && (2 * asked >= name.size() || phrase.contains(name.getFirst()))));
  }

  /** Whether its name is the query, with or without a word for its role. */
  boolean isExact(Traits traits) {
    List<String> name = words(traits.name());
    return !name.isEmpty()
        && (String.join("", name).equals(String.join("", phrase))
            || (name.equals(sought) && (roles.isEmpty() || roles.contains(traits.role()))));
  }

  /** In "+ button" the sign is what is sought. In "Save & close" it is not. */
  private static List<String> phraseOf(String query) {
    List<String> words = Words.of(query);
    return ROLE_WORDS.keySet().containsAll(words)
            && query.codePoints().anyMatch(sign -> !Character.isLetter(sign) && sign != ' ')
        ? Arrays.stream(query.strip().split("\\s+"))
            .flatMap(part -> Words.of(part).stream())
            .toList()
        : words;
  }

  private List<String> words(String text) {
    return split.computeIfAbsent(text, Words::of);
  }
}
