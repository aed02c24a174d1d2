package dev.chromecdp.addressing.input;

import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.PageScript;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.targeting.Tab;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.databind.JsonNode;

/** Keeps a tab's viewport in step with its window. Chrome resizes only the tab that is in front. */
public final class Viewport {
  private static final PageScript FRAMES = PageScript.engine("frames.js");
  private static final PageScript MOTION = PageScript.engine("motion.js");

  /** Toolbars and side panels take less than this. A tab that seems to lose more is out of date. */
  private static final int WIDEST_MARGIN = 400;

  /** By window, how much larger it is than its viewport. */
  private record Margins(Map<Integer, Point> byWindow) {}

  private final Tab tab;
  private final Map<Integer, Point> margins;
  private volatile boolean emulated;

  private Viewport(Tab tab) {
    this.tab = tab;
    margins =
        tab.browser()
            .session()
            .attachments()
            .get(Margins.class, () -> new Margins(new ConcurrentHashMap<>()))
            .byWindow();
  }

  public static Viewport of(Tab tab) {
    return tab.session().attachments().get(Viewport.class, () -> new Viewport(tab));
  }

  /** An emulated size says nothing of the window, and does not follow it. */
  public void setEmulated(boolean emulated) {
    this.emulated = emulated;
  }

  /** Measures the tab in its window, before that changes. */
  public void measure(Page page, int windowId, int width, int height) {
    if (emulated) {
      return;
    }
    Point size = Point.of(page.documents().top().call(FRAMES, "farCorner"));
    double zoom = page.call("Page.getLayoutMetrics").at("/cssVisualViewport/zoom").asDouble(1);
    Point margin = new Point(width - size.x() * zoom, height - size.y() * zoom);
    if (Math.min(margin.x(), margin.y()) > -1 && Math.max(margin.x(), margin.y()) < WIDEST_MARGIN) {
      margins.putIfAbsent(windowId, margin);
    }
  }

  /**
   * Gives a background tab the size of its window, if that was measured. Chrome takes this for an
   * emulation, and undoes it along with one.
   */
  public void follow(Deadline deadline) {
    if (emulated || margins.isEmpty() || !tab.wakefulness().mayBeHidden()) {
      return;
    }
    JsonNode window =
        deadline.await(
            tab.browser().session().send("Browser.getWindowForTarget", "targetId", tab.id()),
            "the browser");
    Point margin = margins.get(window.path("windowId").asInt());
    if (margin != null) {
      long width = Math.max(1, Math.round(window.at("/bounds/width").asInt() - margin.x()));
      long height = Math.max(1, Math.round(window.at("/bounds/height").asInt() - margin.y()));
      tab.await(
          tab.session().send("Emulation.setVisibleSize", "width", width, "height", height),
          deadline);
    }
  }

  /** Returns once the page has its new size, since the next command may give a coordinate. */
  public static void settle(Page page) {
    for (int frame = 0; frame < 2; frame++) {
      var _ = page.steadily(() -> page.documents().top().call(MOTION, "nextFrame"));
    }
  }
}
