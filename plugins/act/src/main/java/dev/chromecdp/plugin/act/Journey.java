package dev.chromecdp.plugin.act;

import dev.chromecdp.addressing.Document;
import dev.chromecdp.addressing.Finder;
import dev.chromecdp.addressing.Outcome;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.PageScript;
import dev.chromecdp.addressing.Selector;
import dev.chromecdp.addressing.input.Mouse;
import dev.chromecdp.addressing.input.Point;
import java.time.Duration;
import java.util.function.Supplier;

/** The moves between a drag's press and its release, at a pace that the page can follow. */
final class Journey {
  private static final PageScript FRAMES = PageScript.engine("frames.js");

  /** Far enough for a library to see a drag, and near enough to be on the same row. */
  private static final int LIFT = 10;

  /** Lists differ over which side the very middle of a row is on, so the pointer crosses it. */
  private static final int OVERSHOOT = 4;

  /** How long a drop target that appears with the drag may take. */
  private static final Duration LONGEST_APPEARING = Duration.ofSeconds(2);

  private final Document source;
  private final Page page;
  private final Mouse mouse;
  private final int steps;

  Journey(Document source, Mouse mouse, int steps) {
    this.source = source;
    this.mouse = mouse;
    this.steps = steps;
    page = source.page();
  }

  /** Lifts what was pressed, and takes it to the place that the target has then. */
  Point onto(Selector selector, Point from, Point heading) {
    Point lifted = from.toward(heading, LIFT / Math.max(LIFT, from.distanceTo(heading)));
    step(from.toward(lifted, 0.6));
    step(lifted);
    settle();
    Finder finder = new Finder(page, selector);
    Document landing =
        page.by(
            page.deadline().atMost(LONGEST_APPEARING),
            () ->
                page.until(
                    "the drop target " + selector,
                    () ->
                        finder
                            .only()
                            .then(
                                target ->
                                    Outcome.of(target.call(Dragging.SCRIPT, "markLanding"))
                                        .map(_ -> target.document()))));
    Point to =
        travel(lifted, () -> outward(landing, Point.of(landing.call(Dragging.SCRIPT, "landing"))));
    settle();
    step(lifted.toward(to, 1 + OVERSHOOT / Math.max(OVERSHOOT, lifted.distanceTo(to))));
    settle();
    step(to);
    return to;
  }

  /** Goes in even steps to an end that scrolling may move meanwhile. */
  Point travel(Point from, Supplier<Point> end) {
    Point at = from;
    for (int left = steps; left > 0; left--) {
      at = at.toward(end.get(), 1.0 / left);
      step(at);
    }
    return at;
  }

  /** Lets the page catch up before the release. */
  void arrive(Point end) {
    settle();
    if (mouse.isCarrying() || steps == 1) {
      step(end); // The move that starts a drag, or enters a target, is not yet over it.
    }
  }

  private void step(Point point) {
    page.deadline().check("the end of the drag");
    mouse.moveTo(point);
    if (mouse.isCarrying()) {
      source.call(
          Dragging.SCRIPT, "frame"); // Chrome paces the moves of a mouse, and not those of a drag.
    }
  }

  private void settle() {
    source.call(Reaction.SCRIPT, "settle");
  }

  /** A point of a document's viewport, in the tab's. */
  static Point outward(Document document, Point point) {
    return document
        .owner()
        .map(frame -> outward(frame.document(), Point.of(frame.call(FRAMES, "project", point))))
        .orElse(point);
  }
}
