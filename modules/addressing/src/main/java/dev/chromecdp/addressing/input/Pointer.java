package dev.chromecdp.addressing.input;

import dev.chromecdp.addressing.Document;
import dev.chromecdp.addressing.Element;
import dev.chromecdp.addressing.Obstacle;
import dev.chromecdp.addressing.Outcome;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.PageScript;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The mouse, with some keys held. */
public final class Pointer {
  private static final PageScript AIM = PageScript.engine("aim.js");
  private static final PageScript FRAMES = PageScript.engine("frames.js");

  /**
   * Each of the three ways to scroll gets two tries, since a scroll across frames takes a moment.
   */
  private static final int MOST_TURNS = 6;

  private final Page page;
  private final int modifiers;
  private int turns;
  private boolean blockedOutside;

  public Pointer(Page page, Set<Modifier> held) {
    this.page = page;
    modifiers = Modifier.mask(held);
  }

  /** One attempt at clicking an element {@code count} times. */
  public Outcome<Point> click(Element element, Button button, int count) {
    return pressing(element, point -> clickAt(point, button, count));
  }

  /** One attempt at moving onto an element and running {@code press} there, under guard. */
  public Outcome<Point> pressing(Element element, Consumer<Point> press) {
    return approach(element, true)
        .then(
            point ->
                Delivery.guarded(element, Obstacle.Kind.COVERED, () -> press.accept(point))
                    .map(_ -> point));
  }

  /** One attempt at moving onto an element. */
  public Outcome<Point> hover(Element element) {
    return approach(element, false);
  }

  /** A point at which the pointer would reach the element, which is scrolled into view for it. */
  public Outcome<Point> aim(Element element) {
    return aimInside(element, false).then(inner -> outward(element.document(), inner));
  }

  /** Moves, and returns once the page has seen it. */
  public void moveTo(Point point) {
    page.tab().requireResponsive();
    CompletableFuture<JsonNode> moved = send("mouseMoved", point, null, 0, 0);
    // A move waits for the next frame unless another event follows. The page never sees this one.
    page.await(send("mouseReleased", point, null, 0, 0));
    page.await(moved);
  }

  /** Presses and releases where the pointer is, unguarded. */
  public void clickAt(Point point, Button button, int count) {
    List<CompletableFuture<JsonNode>> sent = new ArrayList<>();
    for (int click = 1; click <= count; click++) {
      sent.add(send("mousePressed", point, button, button.bit(), click));
      sent.add(send("mouseReleased", point, button, 0, click));
    }
    sent.forEach(page::await);
  }

  private CompletableFuture<JsonNode> send(
      String type, Point point, @Nullable Button button, int buttons, int clickCount) {
    return page.tab()
        .session()
        .send(
            "Input.dispatchMouseEvent",
            "type",
            type,
            "x",
            point.x(),
            "y",
            point.y(),
            "modifiers",
            modifiers,
            "button",
            button == null ? "none" : button,
            "buttons",
            buttons,
            "clickCount",
            clickCount,
            "force",
            buttons == 0 ? 0 : 0.5);
  }

  private Outcome<Point> approach(Element element, boolean press) {
    return aimInside(element, press)
        .then(
            inner ->
                outward(element.document(), inner)
                    .then(
                        point -> {
                          page.deadline().check("the moment to move the pointer");
                          moveTo(point);
                          // The move may have brought up a cover, in this document or in one around
                          // it.
                          return outward(element.document(), inner)
                              .then(_ -> Outcome.of(element.call(AIM, "confirm", inner, press)))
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
