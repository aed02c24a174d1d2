package dev.chromecdp.tests.recipes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.testkit.BrowserTest;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ShippedRecipesTest extends BrowserTest {
  private static final Path SHIPPED = Path.of(System.getProperty("project.root"), "recipes");
  private static final String ICON = "<link rel=icon href=data:,>";

  private Printed recipe(String name, String... pairs) {
    List<String> arguments =
        new ArrayList<>(List.of("recipe", "run", name, "--dir", SHIPPED.toString()));
    Stream.of(pairs).forEach(pair -> arguments.add("--set=" + pair));
    return streamed("", arguments.toArray(String[]::new));
  }

  @Test
  void checkSignedIn() {
    assertEquals(
        0, recipe("check-signed-in", "url=" + site.serve("/in", "<a href=/>Sign out</a>")).exit());
    assertEquals(
        4,
        recipe("check-signed-in", "url=" + site.serve("/out", "Password"), "patience=200ms")
            .exit());
  }

  @Test
  void pageHealth() {
    assertEquals(0, recipe("page-health", "url=" + site.serve("/well", ICON + "Well")).exit());
    Printed ill =
        recipe("page-health", "url=" + site.serve("/ill", ICON + "<script>nope()</script>"));
    assertEquals(
        "no error in the console", ill.json().getLast().at("/result/failed/label").asString());
  }

  @Test
  void responsiveShots() throws IOException {
    assertEquals(0, recipe("responsive-shots", "url=" + site.serve("/shots", "Hello")).exit());
    for (var shot : Map.of("phone", 390, "tablet", 820, "desktop", 1440).entrySet()) {
      assertEquals(
          shot.getValue(),
          javax.imageio.ImageIO.read(home.resolve("shot-" + shot.getKey() + ".png").toFile())
              .getWidth());
    }
  }

  @Test
  void readArticle() throws IOException {
    String page =
        "<nav>Menu</nav><article><h1>Tea</h1><p>%s<b>strong</b></p></article>"
            .formatted("It is a drink, and a plant. ".repeat(30));
    Printed printed = recipe("read-article", "url=" + site.serve("/tea", page));
    assertHas(printed.json().get(2).at("/result/text"), "**strong**");
    assertTrue(
        Files.readString(home.resolve("article.pdf"), StandardCharsets.ISO_8859_1)
            .startsWith("%PDF"));
  }

  @Test
  void bugReport() throws IOException {
    open("/broken", "<script>console.error('It broke')</script>");
    assertHas(recipe("bug-report").lines().get(2), "It broke");
    assertHas(Files.readString(home.resolve("bug.har")), "/broken");
    assertTrue(Files.size(home.resolve("bug.png")) > 0);
  }
}
