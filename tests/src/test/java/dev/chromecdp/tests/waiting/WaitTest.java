package dev.chromecdp.tests.waiting;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.testkit.BrowserTest;
import dev.chromecdp.testkit.Site;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class WaitTest extends BrowserTest {
  @Test
  void goesOnAcrossNavigations() {
    site.serve("/next", "<h1 id=done>Arrived</h1><script>var ready = true</script>");
    for (String[] condition :
        List.of(
            new String[] {"--url", "/next"},
            new String[] {"--visible", "#done"},
            new String[] {"--gone", "#old"},
            new String[] {"--text", "ARRIVED"},
            new String[] {"--js", "ready"})) {
      open(
          "<p id=old>Old</p><script>setTimeout(() => location = '/next?token=s3cr3tvalue',"
              + " 250)</script>");
      JsonNode result = ok("wait", condition[0], condition[1]);
      assertEquals(
          condition[0].substring(2) + ":" + condition[1], result.path("waited").asString());
      assertHas(result.path("url"), "/next");
      assertLacks(result, "s3cr3tvalue");
    }
  }

  @Test
  void takesTheFirstConditionInItsOwnOrder() {
    open("<p>Here");
    assertEquals(
        "url:/page", ok("wait", "--text", "Never", "--url", "/page").path("waited").asString());
    fails(ErrorCode.USAGE, "wait");
    fails(ErrorCode.USAGE, "wait", "--text", " ");
    fails(ErrorCode.USAGE, "wait", "--gone", "p[");
  }

  @Test
  void aTimeoutSaysHowThingsStood() {
    open(
        "<p id=h hidden>Saving</p><p id=t></p><script>setInterval(() => { t.textContent = 'tick ' +"
            + " Date.now(); fetch('/poll') }, 50)</script>");
    assertHas(timeout("--url", "/PAGE"), "the tab is at " + site.origin());
    assertHas(timeout("--visible", "#h"), "it is hidden");
    assertHas(timeout("--gone", "#h"), "hidden, but still in the document");
    assertHas(timeout("--stable"), "tick");
    assertHas(timeout("--idle"), "/poll");
    assertHas(timeout("--js", "t.children.length"), "it is 0");
    assertHas(timeout("--js", "missing.ready"), "ReferenceError");
    assertHas(timeout("--js", "new Promise(() => {})"), "promise");
  }

  @Test
  void aScriptIsJudgedByWhatItComesTo() {
    open("<p>Here");
    for (String falsy :
        List.of(
            "() => false",
            "Promise.resolve('')",
            "const a = null; a",
            "JSON.parse('{')",
            "for (;;);")) {
      timeout("--js", falsy);
    }
    for (String truthy : List.of("async () => 1", "await 'no'", "document.body", "alert")) {
      ok("wait", "--js", truthy);
    }
    fails(ErrorCode.USAGE, "wait", "--js", "1 +");
    config("[policy]\nverbs_denied = [\"eval\"]\n");
    fails(ErrorCode.PERMISSION_DENIED, "wait", "--js", "true");
    ok("wait", "--text", "here");
  }

  @Test
  void aNameOrARefIsGoneWhenItCannotBeSeen() {
    open("<button id=b>Stop</button><button id=c>Other</button>");
    String ref = ok("snap").path("nodes").path(1).path("ref").asString();
    timeout("--gone", ref);
    page("b.hidden = true; c.remove()");
    ok("wait", "--gone", "Stop", "--by", "name");
    ok("wait", "--gone", ref);
  }

  @Test
  void idleWaitsForARequestThatIsYetToBeginAndNotForAStream() {
    site.serve("/stream", _ -> {});
    site.serve("/w.js", exchange -> Site.answer(exchange, 200, "text/javascript", ""));
    open("<script>new Worker('/w.js')</script>");
    page("setTimeout(() => fetch('/page').then(r => r.text()).then(() => window.got = 1), 250)");
    assertFalse(ok("wait", "--idle").has("open_requests"));
    assertEquals("1", page("window.got"));
    page("void fetch('/stream')");
    assertEquals(1, ok("wait", "--idle").path("open_requests").asInt());
  }

  @Test
  void stableIgnoresValues() {
    open(
        "<input id=i aria-label=Clock><script>setInterval(() => i.value = Date.now(), 30);"
            + " setTimeout(() => i.after('Late'), 400)</script>");
    ok("wait", "--stable");
    assertEquals("Late", page("i.nextSibling.data"));
  }

  private JsonNode timeout(String... condition) {
    return fails(
        ErrorCode.TARGET_TIMEOUT,
        Stream.concat(Stream.of("wait", "--timeout", "1s"), Stream.of(condition))
            .toArray(String[]::new));
  }
}
