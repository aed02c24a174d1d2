package dev.chromecdp.plugin.act;

import dev.chromecdp.addressing.Document;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.PageScript;
import dev.chromecdp.addressing.input.Point;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Keeps a tab's viewport in step with its window. Chrome resizes only the tab that is in front. */
final class Viewport {
  private static final PageScript FRAMES = PageScript.engine("frames.js");
  private static final PageScript MOTION = PageScript.engine("motion.js");

  /** Toolbars and side panels take less than this. A tab that seems to lose more is out of date. */
  private static final int WIDEST_MARGIN = 400;

  /** By window, how much larger it is than its viewport. */
  private record Margins(Map<Integer, Point> byWindow) {}

  private final Page page;
  private final Map<Integer, Point> margins;

  /** Measures the tab in its window, before that changes. */
  Viewport(Page page, Window window) {
    this.page = page;
    margins =
        page.tab()
            .browser()
            .session()
            .attachments()
            .get(Margins.class, () -> new Margins(new ConcurrentHashMap<>()))
            .byWindow();
    Point size = Point.of(page.documents().top().call(FRAMES, "farCorner"));
    double zoom = page.call("Page.getLayoutMetrics").at("/cssVisualViewport/zoom").asDouble(1);
    Point margin = new Point(window.width() - size.x() * zoom, window.height() - size.y() * zoom);
    if (Math.min(margin.x(), margin.y()) > -1 && Math.max(margin.x(), margin.y()) < WIDEST_MARGIN) {
      margins.putIfAbsent(window.id(), margin);
    }
  }

  /** Returns once the page has its new size, since the next command may give a coordinate. */
  void follow(Window window) {
    Point margin = margins.get(window.id());
    if (margin != null && page.tab().wakefulness().mayBeHidden()) {
      page.call(
          "Emulation.setVisibleSize",
          "width",
          Math.max(1, Math.round(window.width() - margin.x())),
          "height",
          Math.max(1, Math.round(window.height() - margin.y())));
    }
    Document top = page.documents().top();
    top.call(MOTION, "nextFrame");
    top.call(MOTION, "nextFrame");
  }
}
