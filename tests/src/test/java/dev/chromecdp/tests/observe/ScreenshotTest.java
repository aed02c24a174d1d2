package dev.chromecdp.tests.observe;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.testkit.BrowserTest;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ScreenshotTest extends BrowserTest {
  private BufferedImage image(JsonNode result) throws IOException {
    BufferedImage image = ImageIO.read(Path.of(result.path("path").asString()).toFile());
    assertEquals(
        List.of(result.path("width").asInt(), result.path("height").asInt()),
        List.of(image.getWidth(), image.getHeight()));
    return image;
  }

  @Test
  void showsWhatIsInViewNow() throws IOException {
    open(
        "<body style=margin:0><div style=height:3000px;background:#f00></div><div id=d"
            + " style=height:3000px></div>");
    page("d.style.background = '#00f'; scrollTo(0, 3200)");
    assertEquals(0xff0000ff, image(ok("screenshot")).getRGB(50, 50));
    BufferedImage half = image(ok("screenshot", "--scale", "0.5"));
    assertEquals(0xff0000ff, half.getRGB(50, 50));
    assertEquals(page("innerWidth / 2"), String.valueOf(half.getWidth()));
  }

  @Test
  void neverOverwritesAFileThatWasNotNamed() {
    open("<p>x");
    assertEquals(
        3, Stream.generate(() -> ok("screenshot").path("path")).limit(3).distinct().count());
  }

  @Test
  void takesItsFormatFromTheNameAndWritesToStandardOutput() throws IOException {
    open("<p>x");
    ok("screenshot", "-o", "shot.JPG");
    assertEquals((byte) 0xD8, Files.readAllBytes(home.resolve("shot.JPG"))[1]);
    assertNotNull(ImageIO.read(new ByteArrayInputStream(run("screenshot", "-o", "-").out())));
    assertHas(
        fails(ErrorCode.GENERIC, "screenshot", "-o", "nowhere/shot.png").path("message"),
        "no folder");
    fails(ErrorCode.USAGE, "screenshot", "--quality", "50");
  }
}
