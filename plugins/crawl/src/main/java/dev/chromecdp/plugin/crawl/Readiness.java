package dev.chromecdp.plugin.crawl;

import dev.chromecdp.addressing.Obstacle;
import dev.chromecdp.addressing.Outcome;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Resources;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.targeting.Traffic;
import java.time.Duration;

/**
 * Knows when a page has drawn itself: it has loaded, awaits no script or data, and has no short
 * timer running. It follows a tab's timers from now until it is closed.
 */
final class Readiness implements AutoCloseable {
  private static final String TIMERS = Resources.text(Readiness.class, "timers.js");
  private static final String HANDLE = "globalThis[Symbol.for('chrome-cdp timers')]";

  /** A page that never rests, for a long poll or a picture that hangs, is read after this. */
  private static final Duration PATIENCE = Duration.ofSeconds(8);

  private static final Duration ONE_LOOK = Duration.ofMillis(250);

  private final Tab tab;
  private final String script;

  Readiness(Tab tab, Deadline deadline) {
    this.tab = tab;
    script =
        tab.call(
                deadline,
                "Page.addScriptToEvaluateOnNewDocument",
                "source",
                TIMERS,
                "runImmediately",
                true)
            .path("identifier")
            .asString();
  }

  /** Waits, and says whether the page came to rest. {@code check} may end the wait by throwing. */
  boolean await(Page page, Runnable check) {
    Duration half = page.deadline().remaining().dividedBy(2);
    Deadline patience = Deadline.in(PATIENCE).atMost(half);
    Traffic traffic = tab.traffic();
    return page.until(
        "the page to finish drawing itself",
        () -> {
          check.run();
          // What came during the look may not have been drawn yet.
          if (!traffic.awaitsContent()) {
            long arrivals = traffic.arrivals();
            if (rests(page) && !traffic.awaitsContent() && traffic.arrivals() == arrivals) {
              return Outcome.ready(true);
            }
          }
          return patience.passed()
              ? Outcome.ready(false)
              : Outcome.blocked(Obstacle.Kind.UNMET, "");
        });
  }

  private static boolean rests(Page page) {
    // A page in which no script may run, such as a sandboxed one, has no timers.
    return page.call(
            "Runtime.evaluate",
            "expression",
            "%s?.rests(%d) ?? document.readyState === 'complete'"
                .formatted(HANDLE, ONE_LOOK.toMillis()),
            "awaitPromise",
            true)
        .at("/result/value")
        .asBoolean(false);
  }

  @Override
  public void close() {
    tab.session().post("Page.removeScriptToEvaluateOnNewDocument", "identifier", script);
    tab.session().post("Runtime.evaluate", "expression", HANDLE + "?.remove()");
  }
}
