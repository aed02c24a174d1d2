package dev.chromecdp.addressing;

import dev.chromecdp.core.Resources;
import dev.chromecdp.targeting.Tab;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/**
 * Shows a person who is watching that a tab is being driven, and where the pointer is. Both fade by
 * themselves. Nothing waits for them.
 */
public final class Spotlight {
  private static final String SCRIPT =
      "function (what) {\n%s\nspotlight(what); }"
          .formatted(Resources.text(Spotlight.class, "spotlight.js").replace("export ", ""));

  private Spotlight() {}

  /** Shows the badge. {@code driver} is the session's name, or "". */
  public static void announce(Tab tab, String driver) {
    show(tab, Map.of("badge", "Being driven by " + (driver.isEmpty() ? "chrome-cdp" : driver)));
  }

  /** Moves the pointer as an {@code Input.dispatchMouseEvent} with these parameters does. */
  public static void point(Tab tab, JsonNode event) {
    show(tab, Map.of("mouse", event));
  }

  private static void show(Tab tab, Map<String, Object> what) {
    var _ =
        tab.frames()
            .realm(tab.id(), Engine.WORLD)
            .thenAccept(
                realm ->
                    realm
                        .session()
                        .post(
                            "Runtime.callFunctionOn",
                            "functionDeclaration",
                            SCRIPT,
                            "uniqueContextId",
                            realm.uniqueId(),
                            "arguments",
                            List.of(Map.of("value", what)),
                            "silent",
                            true));
  }
}
