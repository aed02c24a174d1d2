package dev.chromecdp.addressing.input;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Spelling;
import dev.chromecdp.core.Text;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * A key of a US keyboard.
 *
 * @param key its {@code KeyboardEvent.key}
 * @param text what it types, or ""
 */
public record Key(String key, String code, int keyCode, String text) {
  private static final String PLAIN = "`1234567890-=[]\\;',./";
  private static final String SHIFTED = "~!@#$%^&*()_+{}|:\"<>?";
  private static final List<String> MARK_CODES =
      List.of(
          "Minus",
          "Equal",
          "BracketLeft",
          "BracketRight",
          "Backslash",
          "Semicolon",
          "Quote",
          "Comma",
          "Period",
          "Slash");
  private static final List<Integer> MARK_KEY_CODES =
      List.of(189, 187, 219, 221, 220, 186, 222, 188, 190, 191);
  private static final Map<String, Key> NAMED = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  static {
    NAMED.put("Enter", new Key("Enter", "Enter", 13, "\r"));
    NAMED.put("Space", new Key(" ", "Space", 32, " "));
    run(8, "Backspace Tab");
    run(19, "Pause CapsLock");
    run(27, "Escape");
    run(33, "PageUp PageDown End Home ArrowLeft ArrowUp ArrowRight ArrowDown");
    run(44, "PrintScreen Insert Delete");
    run(93, "ContextMenu");
    run(112, IntStream.rangeClosed(1, 24).mapToObj(number -> "F" + number).collect(joining(" ")));
    Map.of("Shift", 16, "Control", 17, "Alt", 18, "Meta", 91)
        .forEach((name, keyCode) -> NAMED.put(name, new Key(name, name + "Left", keyCode, "")));
    Map.of(
            "Esc",
            "Escape",
            "Return",
            "Enter",
            "Del",
            "Delete",
            "Up",
            "ArrowUp",
            "Down",
            "ArrowDown",
            "Left",
            "ArrowLeft",
            "Right",
            "ArrowRight",
            "Ctrl",
            "Control",
            "Cmd",
            "Meta")
        .forEach((alias, name) -> NAMED.put(alias, requireNonNull(NAMED.get(name))));
  }

  /** The key of this name, in any case, or the one that types this character. */
  public static Key of(String name) {
    if (name.codePointCount(0, name.length()) == 1) {
      return typing(name);
    }
    Key key = NAMED.get(name);
    if (key == null) {
      throw Failure.usage(
          "there is no key " + Text.mention(name),
          Spelling.suggest(
              name,
              NAMED.keySet(),
              "give a name such as Enter or ArrowDown, or one character; type enters text"));
    }
    return key;
  }

  /** Whether its character takes Shift. */
  boolean isShifted() {
    return key.length() == 1 && (SHIFTED.contains(key) || key.matches("[A-Z]"));
  }

  /** The same key with Shift held. */
  Key shifted() {
    int mark = key.length() == 1 ? PLAIN.indexOf(key) : -1;
    return mark >= 0
        ? typing(SHIFTED.substring(mark, mark + 1))
        : key.matches("[a-z]") ? typing(key.toUpperCase(Locale.ROOT)) : this;
  }

  private static Key typing(String character) {
    int mark = Math.max(PLAIN.indexOf(character), SHIFTED.indexOf(character));
    String upper = character.toUpperCase(Locale.ROOT);
    if (character.matches("[ \n\r\t]")) {
      return of(character.equals(" ") ? "Space" : character.equals("\t") ? "Tab" : "Enter");
    } else if (Character.isISOControl(character.charAt(0))) {
      throw Failure.usage(
          "no key types the control character U+%04X".formatted((int) character.charAt(0)),
          "press it by name with key, such as Escape or Backspace");
    } else if (character.matches("[a-zA-Z]")) {
      return new Key(character, "Key" + upper, upper.charAt(0), character);
    } else if (mark > 10) {
      return new Key(
          character, MARK_CODES.get(mark - 11), MARK_KEY_CODES.get(mark - 11), character);
    } else if (mark > 0) {
      return new Key(character, "Digit" + PLAIN.charAt(mark), PLAIN.charAt(mark), character);
    }
    return mark == 0
        ? new Key(character, "Backquote", 192, character)
        : new Key(character, "", 0, character);
  }

  /** Keys whose codes follow one another. */
  private static void run(int first, String names) {
    int keyCode = first;
    for (String name : names.split(" ", -1)) {
      NAMED.put(name, new Key(name, name, keyCode++, ""));
    }
  }
}
