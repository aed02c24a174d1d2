package dev.chromecdp.tests.tabs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Text;
import dev.chromecdp.testkit.BrowserTest;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class TabsTest extends BrowserTest {
  private String title(String... flags) {
    return ok(Stream.concat(Stream.of("eval", "document.title"), Stream.of(flags))
            .toArray(String[]::new))
        .path("value")
        .asString();
  }

  @Test
  void everySpecNamesItsTab() {
    String alpha = open("/alpha", "<title>Alpha</title>");
    open("/beta", "<title>Beta</title>");
    JsonNode row = ok("ls", "--title", "ALPHA").path("tabs").path(0);
    for (String spec :
        List.of(
            Text.lower(alpha.substring(0, 8)), "url:/ALPHA", "title:alp", "@" + row.path("idx"))) {
      assertEquals("Alpha", title("--target", spec), spec);
    }
    assertEquals("Beta", title());
    fails(ErrorCode.TARGET_NOT_FOUND, "snap", "--target", "@99");
    fails(ErrorCode.USAGE, "use", "@first");
  }

  @Test
  void eachSessionHasItsOwnTabAndAClosedOneIsNotSwapped() {
    fails(ErrorCode.NO_CURRENT_TARGET, "snap");
    String first = open("/a", "<title>A</title>");
    ok("--session", "other", "use", first);
    open("/b", "<title>B</title>");
    assertEquals("A", title("--session", "other"));
    assertFalse(ok("close", first).path("sticky_cleared").asBoolean());
    fails(ErrorCode.TARGET_NOT_FOUND, "--session", "other", "snap");
    assertTrue(ok("close").path("sticky_cleared").asBoolean());
    fails(ErrorCode.NO_CURRENT_TARGET, "snap");
  }

  @Test
  void closeDoesNotGuess() {
    List<String> ids = List.of(open("/batch1", "<p>1"), open("/batch2", "<p>2"));
    assertEquals(
        2, fails(ErrorCode.AMBIGUOUS_TARGET, "close", "--url", "/batch").path("matches").size());
    fails(ErrorCode.USAGE, "close", "--all");
    fails(ErrorCode.USAGE, "close", "--url", "", "--all");
    assertTrue(chromium.tabs().containsAll(ids));
    assertEquals(2, ok("close", "--url", "/batch", "--all").path("count").asInt());
    assertTrue(Collections.disjoint(chromium.tabs(), ids));
  }

  @Test
  void onlyActivateChangesWhatIsInFront() {
    String front =
        ok("open", "--foreground", site.serve("/front", "<title>Front</title>"))
            .path("id")
            .asString();
    open("<title>Back</title><button onclick='window.hit=1'>Go</button>");
    ok("click", "button");
    ok("screenshot", "-o", "back.png");
    assertEquals("1", page("hit"));
    assertEquals("Front", title("--target", "active"));
    assertFalse(ok("activate").path("was_active").asBoolean());
    assertEquals("Back", title("--target", "active"));
    assertTrue(ok("activate", front).path("activated").asBoolean());
  }

  @Test
  void aStuckTabHoldsUpNothingElse() {
    String other = open("/other", "<title>Other</title>");
    String stuck =
        ok("open", site.serve("/stuck", "<p>stuck").replace(site.origin(), site.other()))
            .path("id")
            .asString();
    ok("eval", "void setTimeout(() => { for (;;); })");
    ok("wait", "--for", "100ms");
    assertHas(
        fails(ErrorCode.TARGET_TIMEOUT, "snap", "--timeout", "500ms").path("hint"), "long script");
    assertEquals("Other", title("--target", other));
    assertHas(ok("list"), stuck);
    ok("close");
    assertFalse(chromium.tabs().contains(stuck));
  }
}
