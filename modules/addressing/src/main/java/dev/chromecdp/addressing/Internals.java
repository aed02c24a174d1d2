package dev.chromecdp.addressing;

import dev.chromecdp.core.Json;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;

/**
 * Asks Chrome's accessibility tree about the few custom elements whose role script cannot see. The
 * tree is slow to build, so a page without such elements never has it built.
 */
final class Internals {
  static final PageScript SCRIPT = PageScript.engine("internals.js");

  private static final Set<String> STATES =
      Set.of("expanded", "selected", "disabled", "required", "pressed", "readonly");

  private Internals() {}

  /** Says whether there was news of any of the elements with these handles. */
  static boolean hand(Document document, JsonNode handles) {
    boolean news = false;
    for (JsonNode handle : handles) {
      Element element = document.element(handle);
      try {
        JsonNode node =
            document
                .page()
                .await(
                    document
                        .realm()
                        .session()
                        .send(
                            "Accessibility.getPartialAXTree",
                            "objectId",
                            document.remote(SCRIPT, "itself", element).objectId(),
                            "fetchRelatives",
                            false))
                .path("nodes")
                .path(0);
        news |=
            !node.path("ignored").asBoolean(true)
                && element.call(SCRIPT, "learn", internals(node)).asBoolean();
      } catch (Detached _) {
        // It has left the page since.
      } finally {
        document.release();
      }
    }
    return news;
  }

  private static Map<String, Object> internals(JsonNode node) {
    Map<String, String> properties = new TreeMap<>();
    node.path("properties")
        .forEach(
            property ->
                properties.put(
                    property.path("name").asString(),
                    property.path("value").path("value").asString("")));
    // A name that comes from the content is worked out afresh each time, so that it is never stale.
    boolean given =
        node.path("name")
            .path("sources")
            .valueStream()
            .anyMatch(
                source ->
                    source.has("value")
                        && !source.has("superseded")
                        && !source.path("type").asString().equals("contents"));
    return Json.object(
        "role",
        node.path("role").path("value"),
        "name",
        given ? node.path("name").path("value") : null,
        "checked",
        properties.get("checked"),
        "states",
        properties.keySet().stream()
            .filter(name -> STATES.contains(name) && "true".equals(properties.get(name)))
            .toList());
  }
}
