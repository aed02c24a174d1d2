package dev.chromecdp.tests.tabs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.testkit.BrowserTest;
import dev.chromecdp.testkit.Site;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** Only an extension can have a tab discarded at will, so ours is loaded on either route. */
class DiscardedTest extends BrowserTest {
  private final AtomicInteger loads = new AtomicInteger();

  private String counted() {
    return site.serve(
        "/counted",
        exchange -> {
          exchange.getResponseHeaders().add("Cache-Control", "no-store");
          Site.answer(
              exchange, 200, "text/html", "<title>Kept</title><p>load " + loads.incrementAndGet());
        });
  }

  @Test
  void listingWakesNoneAndNamingOneLoadsIt() {
    ok("open", counted());
    reconnect();
    chromium.extension();
    String tab = "chrome.tabs.query({title: 'Kept'}).then(([tab]) => ";
    chromium.inWorker(tab + "chrome.tabs.discard(tab.id))");
    assertHas(text("list"), "Kept");
    assertTrue(chromium.inWorker(tab + "tab.discarded)").asBoolean());
    assertEquals(1, loads.get());
    assertHas(text("text", "p", "--target", "title:Kept"), "load 2");
    assertFalse(chromium.inWorker(tab + "tab.active)").asBoolean());
  }

  @Test
  void theCurrentTabIsStillCurrentOnceDiscarded() {
    String id = ok("open", counted()).path("id").asString();
    chromium.extension();
    chromium.inWorker(
        "chrome.tabs.query({title: 'Kept'}).then(([tab]) => chrome.tabs.discard(tab.id))");
    awaitGone(id);
    assertHas(text("text", "p"), "load 2");
  }

  @Test
  void aClosedTabIsNotTakenForOne() {
    String id = ok("open", counted()).path("id").asString();
    ok("open", counted(), "--session", "other");
    chromium.send("Target.closeTarget", "targetId", id);
    awaitGone(id);
    fails(ErrorCode.TARGET_NOT_FOUND, "text", "p");
  }

  private void awaitGone(String id) {
    Deadline deadline = Deadline.in(Duration.ofSeconds(20));
    while (ok("list").toString().contains(id)) {
      deadline.check("the tab to go");
    }
  }

  @Test
  void aCrashedTabIsNotTakenForOne() {
    String id = ok("open", counted()).path("id").asString();
    chromium.crash(id);
    fails(ErrorCode.CDP_ERROR, "eval", "--await", "new Promise(() => {})");
    reconnect();
    assertTrue(fails(ErrorCode.CDP_ERROR, "text", "p").path("crashed").asBoolean());
    assertEquals(1, loads.get());
  }
}
