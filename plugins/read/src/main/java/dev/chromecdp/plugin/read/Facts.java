package dev.chromecdp.plugin.read;

import static java.util.stream.Collectors.joining;

import dev.chromecdp.addressing.Element;
import dev.chromecdp.addressing.Placement;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What an element is and the state that it is in.
 *
 * @param context its row, or the text around it
 * @param checked true, false or "mixed", if it can be checked
 */
record Facts(
    String ref,
    String role,
    String name,
    @Nullable String context,
    @Nullable String value,
    List<String> states,
    boolean enabled,
    @Nullable Object checked,
    Map<String, String> styles) {
  /** {@code styles} names the CSS properties to read. */
  static Facts of(Element element, List<String> styles) {
    return Json.as(Facts.class, element.call(Placement.SCRIPT, "facts", styles));
  }

  /** For people, much as a line of a snapshot. */
  String words() {
    return ref
        + " "
        + role
        + (name.isEmpty() ? "" : " " + Text.quote(name))
        + (value == null ? "" : " = " + Text.mention(value))
        + states.stream()
            .filter(state -> !state.equals("focusable"))
            .map(state -> " " + state)
            .collect(joining());
  }
}
