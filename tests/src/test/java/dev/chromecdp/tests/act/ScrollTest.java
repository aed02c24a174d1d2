package dev.chromecdp.tests.act;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.testkit.BrowserTest;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ScrollTest extends BrowserTest {
  private static final String LONG = "<div style='height:3000px'></div><p id=end>End</p>";

  @Test
  void scrollsThePageAndSaysWhereItIs() {
    open(
        "<style>html{scroll-behavior:smooth}</style><script>var heard;"
            + " onscroll=()=>heard=scrollY</script>"
            + LONG);
    JsonNode result = ok("scroll", "--dy", "300");
    assertEquals("by:0,300", result.path("scrolled").asString());
    assertEquals(300, result.at("/position/y").asInt());
    assertEquals("300", page("heard"));
    assertEquals(200, ok("scroll", "--wheel", "--dy", "-100").at("/position/y").asInt());
    assertEquals("into:#end", ok("scroll", "#end", "--to").path("scrolled").asString());
    assertEquals("true", page("end.getBoundingClientRect().bottom <= innerHeight"));
    ok("scroll", "--dy", "9000");
    assertHas(text("scroll", "--dy", "10"), "nothing moved");
  }

  @Test
  void findsTheContainerThatThePageScrollsIn() {
    open(
        "<body style='margin:0;display:flex;height:100vh;overflow:hidden'><nav id=n"
            + " style='width:150px;overflow:auto'><p id=item>Item</p><div"
            + " style='height:2000px'></div></nav><main id=m style='flex:1;overflow:auto'>"
            + LONG
            + "</main>");
    assertEquals("main#m", ok("scroll", "--dy", "400").at("/position/container").asString());
    ok("scroll", "#item", "--dy", "20");
    ok("scroll", "#n", "--wheel", "--dy", "100");
    assertEquals("[120,400]", page("[n.scrollTop, m.scrollTop]"));
  }

  @Test
  void scrollsAPageThatIsOneFrame() {
    site.serve("/in", LONG + "<script>onscroll=()=>top.postMessage(scrollY,'*')</script>");
    open(
        "<script>var got; onmessage=e=>got=e.data</script><iframe src=$OTHER/in"
            + " style='width:90vw;height:90vh'></iframe>");
    ok("scroll", "--dy", "250");
    eventually("250", "got");
    assertEquals(350, ok("scroll", "--wheel", "--dy", "100").at("/position/y").asInt());
  }

  @Test
  void saysSoWhenTheDocumentIsEmpty() {
    open("<p>Page");
    page("document.documentElement.remove()");
    assertHas(fails(ErrorCode.TARGET_TIMEOUT, "scroll", "--dy", "100"), "no content");
  }

  @Test
  void theWindowTakesASizeUnlessAPolicyBindsTheCommand() {
    open("<p>Page");
    JsonNode before = ok("window", "info");
    try {
      assertEquals(900, ok("window", "size", "900", "700").path("width").asInt());
      assertEquals("900", page("innerWidth"));
      assertEquals(700, ok("window", "info").path("height").asInt());
      ok("emulate", "viewport", "500", "400");
      ok("emulate", "reset");
      eventually("900", "innerWidth");
      ok("emulate", "viewport", "500", "400");
      ok("window", "size", "880", "700");
      assertEquals("500", page("innerWidth"));
      ok("emulate", "reset");
      eventually("880", "innerWidth");
      fails(ErrorCode.PERMISSION_DENIED, "window", "size", "800", "600", "--allow", "127.0.0.1");
    } finally {
      String[] restore = {
        "window", "size", before.path("width").toString(), before.path("height").toString()
      };
      // The window is larger than the screen of a browser that has no display.
      if (beyondExtension(restore)) {
        variables.put("CHROME_CDP_VIA", "cdp");
      }
      ok(restore);
    }
  }
}
