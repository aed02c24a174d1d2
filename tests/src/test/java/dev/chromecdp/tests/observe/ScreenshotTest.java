package dev.chromecdp.tests.observe;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Json;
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
  private static final int RED = 0xffff0000;
  private static final int BLUE = 0xff0000ff;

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
    for (String descriptor : List.of("/dev/stdin", "/dev/fd/9999", "/proc/self/fd/9999")) {
      assertHas(fails(ErrorCode.GENERIC, "screenshot", "-o", descriptor), "-o -");
    }
    assertHas(
        fails(ErrorCode.GENERIC, "screenshot", "-o", "nowhere/shot.png").path("message"),
        "no folder");
    fails(ErrorCode.USAGE, "screenshot", "--quality", "50");
  }

  private static List<Integer> corners(BufferedImage image) {
    int right = image.getWidth() - 1;
    int bottom = image.getHeight() - 1;
    return List.of(
        image.getRGB(0, 0),
        image.getRGB(right, 0),
        image.getRGB(0, bottom),
        image.getRGB(right, bottom));
  }

  @Test
  void aFullPageRunsFromTopToBottomAndLeavesThePageAsItWas() throws IOException {
    open(
        "<body style=margin:0><div"
            + " style=position:fixed;top:0;width:100%;height:9px;background:red></div><div"
            + " style=height:17000px></div><div style=height:9px;background:blue></div>");
    String state =
        "[scrollY, document.documentElement.clientWidth, document.getAnimations().length]";
    String before = page("scrollTo(0, 500); " + state);
    BufferedImage image = image(ok("screenshot", "--full-page"));
    assertEquals(17_009, image.getHeight());
    assertEquals(List.of(RED, RED, BLUE, BLUE), corners(image));
    assertEquals(before, page(state));
    assertHas(fails(ErrorCode.USAGE, "screenshot", "--full-page", "--format", "webp"), "16383");
  }

  @Test
  void anElementIsTakenWhereverItLies() throws IOException {
    site.serve(
        "/frame",
        "<p style=height:900px></p><div id=framed"
            + " style=width:50px;height:30px;background:blue></div>");
    open(
        """
        <body style=margin:0><div id=edge style=width:40px;height:20px;background:blue></div>
        <div id=tall style="margin:auto;width:200px;height:2000px;background:blue"></div>
        <div id=box style=height:100px;overflow:auto><p style=height:900px></p>
          <div id=boxed style=width:60px;height:40px;background:blue></div></div>
        <iframe src=$OTHER/frame></iframe><div id=none hidden></div>
        """);
    for (String id : List.of("#edge", "#tall", "#boxed", "#framed")) {
      assertEquals(
          List.of(BLUE, BLUE, BLUE, BLUE),
          corners(image(ok("screenshot", "--selector", id, "--pierce"))),
          id);
    }
    assertEquals("[0,0]", page("[scrollY, box.scrollTop]"));
    BufferedImage padded =
        image(ok("screenshot", "--selector", "#edge", "--padding", "8", "--scale", "2"));
    assertEquals(List.of(96, 56), List.of(padded.getWidth(), padded.getHeight()));
    assertHas(
        Json.parse(
            new String(
                run("--json", "screenshot", "--selector", "#none", "--timeout", "1s").out(),
                UTF_8)),
        "\"zero_area\":true");
  }

  @Test
  void aRegionIsInThePagesCoordinates() throws IOException {
    open(
        "<div style=position:absolute;left:30px;top:2000px;width:50px;height:40px;background:blue></div>");
    assertEquals(
        List.of(BLUE, BLUE, BLUE, BLUE),
        corners(image(ok("screenshot", "--region", "30,2000,50,40"))));
    fails(ErrorCode.COORDINATE_OUT_OF_BOUNDS, "screenshot", "--region", "0,9000,10,10");
    fails(ErrorCode.USAGE, "screenshot", "--region", "0,0,10");
    fails(ErrorCode.USAGE, "screenshot", "--region", "0,0,10,10", "--full-page");
  }

  @Test
  void aSliverOfABackgroundTabIsDrawnEveryTime() throws IOException {
    open("<body style=margin:0;height:9000px;background:blue>");
    for (String region : List.of("0,9,700,2", "0,9,700,2", "0,0,20,9000", "0,0,20,9000")) {
      assertEquals(BLUE, image(ok("screenshot", "--region", region)).getRGB(1, 1));
    }
    ok("emulate", "viewport", "200", "6000");
    assertEquals(BLUE, image(ok("screenshot")).getRGB(1, 1));
  }

  @Test
  void labelsAreLiveAddressesAndLeaveThePageAlone() throws IOException {
    site.serve("/frame", "<button>Framed</button>");
    open(
        """
        <p>Words</p><button onclick="document.title = 'hit'">Save</button><button hidden>No</button>
        <iframe src=$OTHER/frame></iframe><p style=height:3000px></p><a href=#>Below</a>
        """);
    String html = page("document.body.outerHTML");
    JsonNode result = ok("screenshot", "--annotate", "--scale", "1");
    JsonNode labels = result.path("annotations");
    assertEquals(List.of("Save", "Framed"), labels.findValuesAsString("name"));
    JsonNode center = labels.path(0).path("center");
    assertEquals(
        0xffd6195e, image(result).getRGB(center.path("x").asInt() - 5, center.path("y").asInt()));
    assertEquals(html, page("document.body.outerHTML"));
    ok("click", "--by", "ref", labels.path(0).path("ref").asString());
    assertEquals("hit", page("document.title"));
    assertHas(ok("screenshot", "--annotate", "--full-page").path("annotations"), "Below");
    assertEquals(
        "no_actionable_nodes",
        ok("screenshot", "--annotate", "--region", "0,1000,99,99").path("reason").asString());
  }

  @Test
  void comparesWithABaselineThatItNeverOverwrites() throws IOException {
    open("<body style=margin:0><div id=d style=width:50px;height:20px></div>");
    ok("screenshot", "--region", "0,0,100,100", "-o", "base.png");
    String[] compare = {"screenshot", "--region", "0,0,100,100", "--compare", "base.png"};
    assertEquals(0, ok(compare).path("diff_ratio").asDouble());
    page("d.style.background = 'blue'");
    JsonNode result = ok(compare);
    assertEquals(0.1, result.path("diff_ratio").asDouble(), 1e-9);
    assertEquals(
        List.of(0xfff02030, -1, -1, -1),
        corners(ImageIO.read(Path.of(result.path("diff_path").asString()).toFile())));
    fails(ErrorCode.USAGE, "screenshot", "--compare", "base.png", "-o", "base.png");
    fails(ErrorCode.USAGE, "screenshot", "--compare", "missing.png");
  }
}
