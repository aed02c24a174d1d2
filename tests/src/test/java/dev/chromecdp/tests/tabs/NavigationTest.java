package dev.chromecdp.tests.tabs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.testkit.BrowserTest;
import dev.chromecdp.testkit.Site;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class NavigationTest extends BrowserTest {
  @Test
  void walksTheHistory() {
    open("/one", "<p>one");
    assertEquals(
        site.origin() + "/two", ok("nav", site.serve("/two", "<p>two")).path("url").asString());
    assertHas(ok("nav", site.origin() + "/two#part").path("url"), "#part");
    ok("nav", "--back");
    assertHas(ok("nav", "--back").path("url"), "/one");
    assertEquals("one", text("snap"));
    assertTrue(fails(ErrorCode.TARGET_NOT_FOUND, "nav", "--back").path("no_history").asBoolean());
    assertHas(ok("nav", "--forward").path("url"), "/two");
    assertEquals("two", text("snap"));
    assertEquals(200, ok("nav", "--reload", "--hard").path("status").asInt());
  }

  @Test
  void goingBackDoesNotReportWhatThePageThrewBefore() {
    open("<button onclick='old()'>x</button>");
    assertHas(ok("click", "button").at("/changes/errors"), "old");
    ok("nav", site.serve("/two", "two"));
    assertLacks(ok("nav", "--back"), "errors");
    assertHas(ok("click", "button").at("/changes/errors"), "old");
  }

  @Test
  void namesTheCauseOfANetworkFailure() {
    open("<p>here");
    String dropped =
        site.serve(
            "/drop",
            exchange -> {
              throw new IOException("the connection is dropped");
            });
    assertHas(fails(ErrorCode.CDP_ERROR, "nav", dropped).path("message"), "ERR_EMPTY_RESPONSE");
  }

  @Test
  void openLeavesNoTabBehindWhenItFails() {
    int before = chromium.tabs().size();
    fails(
        ErrorCode.CDP_ERROR,
        "open",
        site.serve(
            "/drop",
            exchange -> {
              throw new IOException("the connection is dropped");
            }));
    assertEquals(before, ok("list").path("tabs").size());
  }

  @Test
  void aTimeoutSaysHowFarLoadingGot() {
    open("<p>here");
    site.serve("/never", _ -> {});
    String slow = site.serve("/slow", "<p>text<img src=/never>");
    assertEquals(
        "dom",
        fails(ErrorCode.TARGET_TIMEOUT, "nav", slow, "--timeout", "2s").path("reached").asString());
    ok("nav", slow + "?again", "--until", "dom");
    assertEquals(
        "nothing",
        fails(ErrorCode.TARGET_TIMEOUT, "nav", site.origin() + "/never?page", "--timeout", "500ms")
            .path("reached")
            .asString());
    assertEquals("text", text("snap"));
  }

  @Test
  void followsARedirectAndRedactsItsAddress() {
    open("<p>here");
    site.serve("/end", "<p>end");
    JsonNode envelope =
        envelope(
            0,
            "nav",
            site.serve(
                "/hop", "<script>location.replace('/end?access_token=dummy-1&x=1')</script>"));
    assertHas(envelope.path("target").path("url"), "/end?access_token=<redacted>&x=1");
    assertLacks(envelope + text("list"), "dummy-1");
  }

  @Test
  void aBareHostGetsAScheme() {
    open("<p>here");
    site.serve("/there", "<p>there");
    assertEquals(
        site.origin() + "/there",
        ok("nav", site.origin().substring("http://".length()) + "/there").path("url").asString());
  }

  @Test
  void aMoveSendsEveryCookieAndTheBlankPageHasNoOrigin() {
    open("<script>document.cookie = 'strict=1; SameSite=Strict'</script>");
    assertEquals("about:blank", ok("nav", "about:blank").path("url").asString());
    assertEquals("about:blank null 2", page("`${location} ${origin} ${history.length}`"));
    ok(
        "nav",
        site.serve(
            "/echo",
            exchange ->
                Site.answer(
                    exchange,
                    200,
                    "text/plain",
                    String.valueOf(exchange.getRequestHeaders().getFirst("Cookie")))));
    assertEquals("strict=1", page("document.body.innerText"));
  }

  @Test
  void aCrashedTabSaysSoAndReloads() {
    String id = open("<p>alive");
    chromium.crash(id);
    assertHas(
        fails(ErrorCode.CDP_ERROR, "eval", "--await", "new Promise(() => {})"), "\"crashed\":true");
    ok("nav", "--reload");
    assertEquals("alive", text("snap"));
  }
}
