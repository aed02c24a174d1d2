package dev.chromecdp.tests.addressing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.addressing.snapshot.Diff;
import dev.chromecdp.testkit.BrowserTest;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Our roles and names, held against those of Chrome's own accessibility tree. */
class OracleTest extends BrowserTest {
  private static final Set<String> INTERACTIVE =
      Set.of(
          "button",
          "checkbox",
          "combobox",
          "link",
          "listbox",
          "menuitem",
          "menuitemcheckbox",
          "menuitemradio",
          "option",
          "radio",
          "searchbox",
          "slider",
          "spinbutton",
          "switch",
          "tab",
          "textbox",
          "treeitem");

  /**
   * Chrome has roles of its own for what ARIA has none for. We give the one that says how to use
   * it.
   */
  private static final Map<String, String> OURS =
      Map.of(
          "DisclosureTriangle",
          "button",
          "DisclosureTriangleGrouped",
          "button",
          "Date",
          "textbox",
          "DateTime",
          "textbox",
          "InputTime",
          "textbox",
          "ColorWell",
          "textbox",
          "doc-noteref",
          "link",
          "doc-backlink",
          "link");

  /**
   * Chrome leaves a link around a figure or an article without a name, and so out of a user's
   * reach.
   */
  private static final Map<String, String> UNDERSTOOD =
      Map.of("link Plot Caption", "link ", "link In an article", "link ");

  @ParameterizedTest
  @ValueSource(strings = {"forms.html", "naming.html", "widgets.html", "components.html"})
  void everyInteractiveElementAgrees(String name) throws IOException {
    String tab;
    try (InputStream page = getClass().getResourceAsStream(name)) {
      tab = open(new String(page.readAllBytes(), UTF_8));
    }
    List<String> chromes = new ArrayList<>();
    Set<Integer> authored = new HashSet<>();
    collect(
        chromium.sendTo(tab, "DOM.getDocument", "depth", -1, "pierce", true).path("root"),
        authored);
    for (JsonNode node : chromium.sendTo(tab, "Accessibility.getFullAXTree").path("nodes")) {
      String role = node.path("role").path("value").asString("");
      role = OURS.getOrDefault(role, role);
      if (!node.path("ignored").asBoolean()
          && INTERACTIVE.contains(role)
          && authored.contains(node.path("backendDOMNodeId").asInt(0))) {
        // An icon font's glyph is nothing that a person could type.
        chromes.add(
            role
                + " "
                + node.path("name")
                    .path("value")
                    .asString("")
                    .replaceAll("\\p{Co}", "")
                    .replaceAll("[\\s\\u00a0]+", " ")
                    .strip());
      }
    }
    List<String> ours =
        ok("snap")
            .path("nodes")
            .valueStream()
            .filter(node -> INTERACTIVE.contains(node.path("role").asString()))
            .map(node -> node.path("role").asString() + " " + node.path("name").asString(""))
            .toList();
    Diff diff =
        Diff.between(
            chromes, ours.stream().map(each -> UNDERSTOOD.getOrDefault(each, each)).toList());
    assertEquals("no change", diff.text(0), "- is Chrome's, + is ours");
    assertTrue(diff.unchanged() >= 20, () -> "only " + diff.unchanged() + " were compared");
  }

  /** Leaves out the browser's own parts of a control, such as the day of a date field. */
  private static void collect(JsonNode node, Set<Integer> ids) {
    if (!node.path("shadowRootType").asString("").equals("user-agent")) {
      ids.add(node.path("backendNodeId").asInt());
      List.of("children", "shadowRoots")
          .forEach(key -> node.path(key).forEach(child -> collect(child, ids)));
    }
  }
}
