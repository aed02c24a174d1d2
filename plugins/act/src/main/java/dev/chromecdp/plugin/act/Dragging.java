package dev.chromecdp.plugin.act;

import dev.chromecdp.addressing.Document;
import dev.chromecdp.addressing.Element;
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
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One drag, from the press to the release. The button is never left down. */
final class Dragging {
  static final PageScript SCRIPT = PageScript.of(Dragging.class, "drag.js");

  private final Page page;
  private final Mouse mouse;
  private final Pointer pointer;
  private final Destination destination;
  private final int steps;
  private final Duration hold;

  /** The drop target as it was just found, which spares the first attempt a search. */
  private @Nullable Element awaited;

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
      awaited =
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
      case Destination.Onto onto -> {
        Element known = awaited;
        awaited = null;
        yield known == null
            ? page.read(onto.selector(), Wait.READY, Dragging::centre)
            : centre(known);
      }
    };
  }

  private static Point centre(Element target) {
    return Journey.outward(target.document(), Point.of(target.call(SCRIPT, "centre")));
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
      Journey journey = new Journey(source, mouse, steps);
      Point to =
          destination instanceof Destination.Onto onto
              ? journey.onto(onto.selector(), from, heading)
              : journey.travel(from, () -> heading);
      journey.arrive(to);
      return new Path(from, to, reaction.to(mouse, to));
    }
  }
}
