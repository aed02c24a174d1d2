package dev.chromecdp.addressing.input;

import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Values;
import java.util.EnumSet;
import java.util.Set;

/**
 * A key that is held during another input. They are declared in the order in which they are
 * reported.
 */
public enum Modifier {
  CTRL(2),
  ALT(1),
  SHIFT(8),
  CMD(4);

  private final int bit;

  Modifier(int bit) {
    this.bit = bit;
  }

  /** Reads {@code ctrl+shift}, or throws IllegalArgumentException. */
  public static Set<Modifier> parse(String text) {
    Set<Modifier> held = EnumSet.noneOf(Modifier.class);
    for (String name : Text.lower(text).split("\\s*[+,]\\s*", -1)) {
      held.add(
          switch (name) {
            case "control" -> CTRL;
            case "option" -> ALT;
            case "meta", "super", "command" -> CMD;
            default -> Values.choice(Modifier.class, name);
          });
    }
    return held;
  }

  /** What a key that is itself a modifier adds to the mask while it is down. */
  static int maskOf(Key key) {
    return key.key().matches("Control|Alt|Shift|Meta") ? mask(parse(key.key())) : 0;
  }

  /** As the protocol takes them. */
  public static int mask(Set<Modifier> held) {
    return held.stream().mapToInt(modifier -> modifier.bit).sum();
  }
}
