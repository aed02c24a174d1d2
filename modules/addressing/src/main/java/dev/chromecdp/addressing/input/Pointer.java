package dev.chromecdp.addressing.input;

import dev.chromecdp.addressing.Document;
import dev.chromecdp.addressing.Element;
import dev.chromecdp.addressing.Obstacle;
import dev.chromecdp.addressing.Outcome;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.PageScript;
import java.util.Set;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;

/** Brings the {@link Mouse} onto elements, and sees to it that they get what it does there. */
public final class Pointer {
  private static final PageScript AIM = PageScript.engine("aim.js");
  private static final PageScript GUARD = PageScript.engine("guard.js");
  private static final PageScript FRAMES = PageScript.engine("frames.js");

  /**
   * Each of the three ways to scroll gets two tries, since a scroll across frames takes a moment.
   */
  private static final int MOST_TURNS = 6;

  private final Page page;
  private final Mouse mouse;
  private int turns;
  private boolean blockedOutside;

  public Pointer(Page page, Set<Modifier> held) {
    this.page = page;
    mouse = new Mouse(page, held);
  }

  /** One attempt at clicking an element {@code count} times. */
  public Outcome<Point> click(Element element, Button button, int count) {
    return pressing(element, point -> clickAt(point, button, count));
  }

  /** One attempt at moving onto an element and running {@code press} there, under guard. */
  public Outcome<Point> pressing(Element element, Consumer<Point> press) {
    return approach(element)
        .then(
            point ->
                Delivery.guarded(element, Obstacle.Kind.COVERED, () -> press.accept(point))
                    .map(_ -> point));
  }

  /** One attempt at pressing on an element. The button stays down only if that is ready. */
  public Outcome<Point> grab(Element element) {
    return pressing(
        element,
        point -> {
          mouse.press(point, Button.LEFT);
          if (!element.document().call(GUARD, "wasReceived").asBoolean()) {
            page.await(mouse.abandon(point));
          }
        });
  }

  /** One attempt at moving onto an element. */
  public Outcome<Point> hover(Element element) {
    Document document = element.document();
    return aimInside(element, false)
        .then(
            inner ->
                outward(document, inner)
                    .then(
                        point ->
                            Delivery.repeatable(
                                    document,
                                    () -> {
                                      moveTo(point);
                                      return Outcome.of(document.call(AIM, "confirmHover", inner));
                                    })
                                .map(_ -> point)));
  }

  /** A point at which the pointer would reach the element, which is scrolled into view for it. */
  public Outcome<Point> aim(Element element) {
    return aimInside(element, false).then(inner -> outward(element.document(), inner));
  }

  /** Moves, and returns once the page has seen it. */
  public void moveTo(Point point) {
    mouse.moveTo(point);
  }

  /** Presses and releases where the pointer is, unguarded. */
  public void clickAt(Point point, Button button, int count) {
    mouse.click(point, button, count);
  }

  private Outcome<Point> approach(Element element) {
    return aimInside(element, true)
        .then(
            inner ->
                outward(element.document(), inner)
                    .then(
                        point -> {
                          page.deadline().check("the moment to move the pointer");
                          moveTo(point);
                          // The move may have brought up a cover, here or in an outer document.
                          return outward(element.document(), inner)
                              .then(_ -> Outcome.of(element.call(AIM, "confirm", inner)))
                              .map(_ -> point);
                        }));
  }

  private Outcome<Point> aimInside(Element element, boolean enabled) {
    int turn = blockedOutside && turns < MOST_TURNS ? 1 + turns++ / 2 : 0;
    blockedOutside = false;
    return Outcome.of(element.call(AIM, "aim", enabled, turn)).map(Point::of);
  }

  /** Takes a point of a document's viewport out through each frame around it. */
  private Outcome<Point> outward(Document document, Point point) {
    return document
        .owner()
        .map(
            frame -> {
              Outcome<JsonNode> passed = Outcome.of(frame.call(FRAMES, "passThrough", point));
              blockedOutside = passed instanceof Outcome.Blocked;
              return passed.then(outer -> outward(frame.document(), Point.of(outer)));
            })
        .orElse(Outcome.ready(point));
  }
}
