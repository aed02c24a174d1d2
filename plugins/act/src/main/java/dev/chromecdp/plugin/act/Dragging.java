package dev.chromecdp.plugin.act;

import dev.chromecdp.addressing.Document;
import dev.chromecdp.addressing.Finder;
import dev.chromecdp.addressing.Obstacle;
import dev.chromecdp.addressing.Outcome;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.PageScript;
import dev.chromecdp.addressing.Selector;
import dev.chromecdp.addressing.input.Button;
import dev.chromecdp.addressing.input.Delivery;
import dev.chromecdp.addressing.input.Hit;
import dev.chromecdp.addressing.input.Modifier;
import dev.chromecdp.addressing.input.Mouse;
import dev.chromecdp.addressing.input.Point;
import dev.chromecdp.addressing.input.Pointer;
import dev.chromecdp.core.settings.Wait;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;

/** One drag, from the press to the release. The button is never left down. */
final class Dragging {
  static final PageScript SCRIPT = PageScript.of(Dragging.class, "drag.js");
  private static final PageScript FRAMES = PageScript.engine("frames.js");

  /** Far enough for a library to see a drag, and near enough to be on the same row. */
  private static final int LIFT = 10;

  /** Lists differ over which side the very middle of a row is on, so the pointer crosses it. */
  private static final int OVERSHOOT = 4;

  /** How long a drop target that appears with the drag may take. */
  private static final Duration LONGEST_APPEARING = Duration.ofSeconds(2);

  private final Page page;
  private final Mouse mouse;
  private final Pointer pointer;
  private final Destination destination;
  private final int steps;
  private final Duration hold;

  /** {@code shown} is whether the page changed in a way that can be seen. */
  record Path(Point from, Point to, boolean shown) {}

  Dragging(Page page, Set<Modifier> held, Destination destination, int steps, Duration hold) {
    this.page = page;
    this.destination = destination;
    this.steps = steps;
    this.hold = hold;
    mouse = new Mouse(page, held);
    pointer = new Pointer(page, held);
  }

  Path from(Selector source) {
    awaitTarget();
    return page.act(
        source,
        element ->
            pointer
                .aim(element)
                .then(
                    aimed -> {
                      Point heading = heading(aimed);
                      return released(
                          aimed,
                          () ->
                              pointer
                                  .grab(element)
                                  .map(from -> carry(element.document(), from, heading, false)));
                    }));
  }

  Path from(Point from) {
    page.steadily(() -> Hit.at(page, from));
    if (destination instanceof Destination.Onto onto) {
      page.act(onto.selector(), Outcome::ready);
    }
    Point heading = heading(from);
    return page.tab()
        .exclusively(
            page.deadline(),
            () ->
                released(
                    from,
                    () -> {
                      Hit hit =
                          Coordinates.visit(
                              page, mouse, from, () -> mouse.press(from, Button.LEFT));
                      return carry(hit.element().document(), from, heading, true);
                    }));
  }

  /** Nothing is pressed until the drop target is there. It may be hidden until the drag begins. */
  private void awaitTarget() {
    if (destination instanceof Destination.Onto onto) {
      page.act(
          onto.selector(),
          target ->
              pointer.aim(target) instanceof Outcome.Blocked<Point> blocked
                      && blocked.obstacle().kind() != Obstacle.Kind.HIDDEN
                  ? blocked.map(_ -> target)
                  : Outcome.ready(target));
    }
  }

  /** The way to set off. Fails if the drag would end outside the viewport. */
  private Point heading(Point from) {
    return switch (destination) {
      case Destination.At at -> checked(at.point());
      case Destination.Away away -> checked(from.plus(away.right(), away.down()));
      case Destination.Onto onto ->
          page.read(
              onto.selector(),
              Wait.READY,
              target -> outward(target.document(), Point.of(target.call(SCRIPT, "centre"))));
    };
  }

  private Point checked(Point point) {
    Hit.at(page, point);
    return point;
  }

  /** Takes back a drag that fails on the way: the pointer returns, and lets go without a click. */
  private <T> T released(Point from, Supplier<T> drag) {
    try {
      return drag.get();
    } finally {
      if (mouse.isDown(Button.LEFT)) {
        page.withGrace(() -> takeBack(from));
      }
    }
  }

  private boolean takeBack(Point from) {
    CompletableFuture<JsonNode> abandoned;
    try {
      Delivery.afterwards(() -> mouse.moveTo(from));
    } finally {
      abandoned = mouse.abandon(from);
    }
    Delivery.afterwards(() -> page.await(abandoned));
    return true;
  }

  private Path carry(Document source, Point from, Point heading, boolean maySelect) {
    try (Reaction reaction = new Reaction(source, maySelect)) {
      mouse.rest(hold);
      Point to =
          destination instanceof Destination.Onto onto
              ? onto(onto.selector(), source, from, heading)
              : travel(source, from, () -> heading);
      settle(source);
      if (mouse.isCarrying() || steps == 1) {
        step(source, to); // The move that starts a drag, or enters a target, is not yet over it.
      }
      return new Path(from, to, reaction.to(mouse, to));
    }
  }

  private Point onto(Selector selector, Document source, Point from, Point heading) {
    Point lifted = from.toward(heading, LIFT / Math.max(LIFT, from.distanceTo(heading)));
    step(source, from.toward(lifted, 0.6));
    step(source, lifted);
    settle(source);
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
                                    Outcome.of(target.call(SCRIPT, "markLanding"))
                                        .map(_ -> target.document()))));
    Point to =
        travel(source, lifted, () -> outward(landing, Point.of(landing.call(SCRIPT, "landing"))));
    settle(source);
    step(source, lifted.toward(to, 1 + OVERSHOOT / Math.max(OVERSHOOT, lifted.distanceTo(to))));
    settle(source);
    step(source, to);
    return to;
  }

  private Point travel(Document source, Point from, Supplier<Point> end) {
    Point at = from;
    for (int left = steps; left > 0; left--) {
      at = at.toward(end.get(), 1.0 / left);
      step(source, at);
    }
    return at;
  }

  private void step(Document source, Point point) {
    page.deadline().check("the end of the drag");
    mouse.moveTo(point);
    if (mouse.isCarrying()) {
      source.call(SCRIPT, "frame"); // Chrome paces the moves of a mouse, and not those of a drag.
    }
  }

  private static void settle(Document source) {
    source.call(SCRIPT, "settle");
  }

  private static Point outward(Document document, Point point) {
    return document
        .owner()
        .map(frame -> outward(frame.document(), Point.of(frame.call(FRAMES, "project", point))))
        .orElse(point);
  }
}
