package dev.chromecdp.plugin.read;

import dev.chromecdp.core.Text;
import java.util.List;
import java.util.function.Function;

/**
 * One step of an instruction.
 *
 * @param target the words for its element, or "" if it has none
 * @param command the arguments that do it, given that element's ref
 */
record Clause(Sought sought, String target, Function<String, List<String>> command) {
  /** What kind of element the step is for. */
  enum Sought {
    NOTHING,
    CONTROL,
    FIELD,
    LIST,
    TOGGLE,
    /** A field, a list or a toggle. */
    ENTRY,
    ANYTHING,
    /** Anything, and of several any will do. */
    PRESENCE,
    /** There must be none. */
    ABSENCE;

    boolean takes(Ranking.Traits traits) {
      String role = traits.role();
      return switch (this) {
        case CONTROL -> traits.control();
        case FIELD ->
            role.matches("textbox|searchbox|combobox|spinbutton|slider|date.*|time|color.*");
        case LIST -> role.matches("combobox|listbox|radiogroup|group|button");
        case TOGGLE -> role.matches("checkbox|switch|radio|menuitemcheckbox|menuitemradio");
        case ENTRY ->
            FIELD.takes(traits) || TOGGLE.takes(traits) || role.matches("listbox|radiogroup|group");
        case NOTHING, ANYTHING, PRESENCE, ABSENCE -> true;
      };
    }
  }

  /** It leaves out what is typed, which may be a password. */
  String summary() {
    return command.apply("e1").getFirst() + (target.isEmpty() ? "" : " " + Text.mention(target));
  }
}
