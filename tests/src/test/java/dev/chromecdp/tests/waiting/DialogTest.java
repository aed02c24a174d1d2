package dev.chromecdp.tests.waiting;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.testkit.BrowserTest;
import dev.chromecdp.testkit.Site;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class DialogTest extends BrowserTest {
  @Test
  void chainedDialogsAreAnsweredInTurn() {
    open(
        "<button id=b onclick=\"window.got = [confirm('One'), prompt('Two', 'x'), prompt('Three',"
            + " 'y')]\">Ask</button>");
    ok("click", "#b");
    fails(ErrorCode.DIALOG_OPEN, "wait", "--text", "Never");
    fails(ErrorCode.DIALOG_OPEN, "wait", "--url", "/never");
    JsonNode first = ok("dialog", "accept", "unused");
    assertTrue(first.path("text_ignored").asBoolean());
    assertEquals("Two", first.path("changes").path("dialog").path("message").asString());
    assertEquals("x", ok("dialog", "status").path("default_prompt").asString());
    assertHas(text("dialog", "accept"), "Three");
    ok("dialog", "dismiss");
    assertEquals("[true,\"\",null]", page("got"));
    assertFalse(ok("dialog", "status").path("open").asBoolean());
    assertEquals(
        "none", fails(ErrorCode.TARGET_NOT_FOUND, "dialog", "dismiss").path("dialog").asString());
  }

  @Test
  void acceptingReportsWhereThePageWent() {
    site.serve("/next", "<p>Deleted");
    open("<a id=a href=/next onclick=\"return confirm('Sure?')\">Delete</a>");
    ok("click", "#a");
    assertHas(ok("dialog", "accept").path("changes").path("url"), "/next");
  }

  @Test
  void aNavigationHeldByBeforeunloadCompletesOnAccept() {
    String next =
        site.serve(
            "/next",
            exchange -> {
              Deadline.in(Duration.ofSeconds(1)).pause(Duration.ofMillis(300));
              Site.answer(exchange, 200, "text/html", "<p>Next");
            });
    open(
        "<button id=b>Edit</button><a id=a href=/next>Go</a><script>onbeforeunload = e =>"
            + " e.preventDefault()</script>");
    ok("click", "#b");
    fails(ErrorCode.DIALOG_OPEN, "nav", next);
    assertEquals("beforeunload", ok("dialog", "dismiss").path("type").asString());
    assertEquals("/page", page("location.pathname"));
    ok("click", "#a");
    assertFalse(ok("dialog", "dismiss").path("changes").has("url"));
    fails(ErrorCode.DIALOG_OPEN, "nav", next);
    assertEquals(next, ok("dialog", "accept").path("changes").path("url").asString(""));
    assertEquals("/next", page("location.pathname"));
  }

  @Test
  void aFramesDialogNamesTheFrame() {
    site.serve(
        "/inner",
        "<button onclick=\"parent.postMessage([confirm('One'), confirm('Two')],"
            + " '*')\">Ask</button>");
    open("<iframe src=$OTHER/inner></iframe><script>onmessage = e => window.got = e.data</script>");
    ok("click", "--by", "name", "Ask");
    assertEquals(site.other() + "/inner", ok("dialog", "status").path("frame_url").asString());
    assertHas(ok("dialog", "accept").path("changes"), "Two");
    ok("dialog", "dismiss");
    eventually("[true,false]", "window.got");
  }

  @Test
  void aDialogFromBeforeWeAttachedIsSuspectedAndCanBeLeft() {
    open("<button id=b onclick=\"confirm('Old')\">Ask</button>");
    ok("click", "#b");
    reconnect();
    JsonNode status = ok("dialog", "status");
    assertTrue(status.path("unresponsive").asBoolean(false), status::toString);
    assertHas(fails(ErrorCode.TARGET_NOT_FOUND, "dialog", "accept"), "nav --reload");
    assertHas(fails(ErrorCode.TARGET_TIMEOUT, "snap", "--timeout", "300ms"), "native dialog");
    ok("nav", "--reload");
    assertHas(text("snap"), "Ask");
  }

  @Test
  void aDialogInANewTabDoesNotHoldUpTheClickThatOpenedIt() {
    site.serve("/popup", "<script>alert(1)</script>");
    open("<button id=b onclick=\"window.open('/popup')\">Print</button>");
    JsonNode envelope = envelope(0, "click", "#b");
    assertEquals(1, envelope.path("result").path("changes").path("new_tabs").size());
    assertTrue(envelope.path("elapsed_ms").asInt() < 10_000, envelope::toString);
    ok(
        "close",
        envelope.path("result").path("changes").path("new_tabs").path(0).path("id").asString());
    assertHas(text("snap"), "Print");
  }

  @Test
  void theFirstStatusSaysThatTheTabWasNotWatched() {
    open("<p>Here");
    reconnect();
    assertTrue(ok("dialog", "status").has("note"));
    assertFalse(ok("dialog", "status").has("note"));
  }
}
