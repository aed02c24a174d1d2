package dev.chromecdp.addressing.input;

import static java.util.stream.Collectors.joining;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Values;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** One press of a key, with others held. */
public record Stroke(Set<Modifier> held, Key key) {
  /** Reads {@code Escape}, {@code a} or {@code ctrl+shift+k}. Fails with a usage error. */
  public static Stroke parse(String text) {
    int plus = text.lastIndexOf('+', text.length() - 2);
    Key key = Key.of(plus > 0 ? text.substring(plus + 1) : text);
    Set<Modifier> held = EnumSet.noneOf(Modifier.class);
    try {
      held.addAll(plus > 0 ? Modifier.parse(text.substring(0, plus)) : Set.of());
    } catch (IllegalArgumentException e) {
      throw Failure.usage(
          "%s has a modifier that is not known: %s".formatted(Text.mention(text), e.getMessage()),
          "write a chord like ctrl+shift+k");
    }
    // Ctrl+A is how people write the chord that has no Shift in it.
    if (!held.isEmpty() && key.key().matches("[A-Z]")) {
      key = Key.of(Text.lower(key.key()));
    }
    if (key.isShifted()) {
      held.add(Modifier.SHIFT);
    }
    return new Stroke(held, held.contains(Modifier.SHIFT) ? key.shifted() : key);
  }

  /** Reads strokes with spaces between them. Fails with a usage error. */
  public static List<Stroke> sequence(String text) {
    if (text.isEmpty()) {
      throw Failure.usage(
          "no key is given", "give a key such as Escape, or a chord such as ctrl+a");
    }
    return text.isBlank()
        ? typing(text)
        : Stream.of(text.strip().split("\\s+")).map(Stroke::parse).toList();
  }

  /** The strokes that type a text, one for each code point. Fails with a usage error. */
  public static List<Stroke> typing(String text) {
    return text.replace("\r\n", "\n")
        .codePoints()
        .mapToObj(point -> parse(Character.toString(point)))
        .toList();
  }

  /** Whether it enters a character, as Enter, Tab and shortcuts do not. */
  public boolean isCharacter() {
    return !text().isEmpty() && !text().equals("\r");
  }

  /** What it types, or "" for a shortcut. */
  String text() {
    return held.stream().allMatch(Modifier.SHIFT::equals) ? key.text() : "";
  }

  /** The editing command of a chord, which on a Mac the system's menus would give, not the key. */
  List<String> commands() {
    if (!held.contains(Modifier.CMD) && !held.contains(Modifier.CTRL)) {
      return List.of();
    }
    return switch (held.contains(Modifier.ALT) ? "" : key.key()) {
      case "a" -> List.of("selectAll");
      case "c" -> List.of("copy");
      case "x" -> List.of("cut");
      case "v" -> List.of("paste");
      case "z" -> List.of("undo");
      case "Z" -> List.of("redo");
      default -> List.of();
    };
  }

  /** Its canonical spelling: {@code shift+a} is {@code A}. */
  @Override
  public String toString() {
    return held.stream()
            .filter(modifier -> modifier != Modifier.SHIFT || !key.isShifted() || held.size() > 1)
            .sorted()
            .map(modifier -> Values.spelling(modifier) + "+")
            .collect(joining())
        + (key.key().equals(" ")
            ? "Space"
            : held.size() > 1 && key.key().length() == 1 ? Text.lower(key.key()) : key.key());
  }
}
