package dev.chromecdp.plugin.act;

import dev.chromecdp.addressing.Document;
import dev.chromecdp.addressing.Element;
import dev.chromecdp.addressing.Outcome;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.PageScript;
import dev.chromecdp.addressing.Selector;
import dev.chromecdp.addressing.input.Delivery;
import dev.chromecdp.addressing.input.Modifier;
import dev.chromecdp.addressing.input.Mouse;
import dev.chromecdp.addressing.input.Point;
import dev.chromecdp.addressing.input.Pointer;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.settings.Wait;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The ways to scroll. Each says where it ended up, unless it left no page to ask. */
final class Scrolling {
  private static final PageScript SCRIPT = PageScript.of(Scrolling.class, "scroll.js");

  private final Page page;
  private final Point distance;

  /** {@code container} is null for the page itself. */
  record Position(int x, int y, int maxX, int maxY, boolean moved, @Nullable String container) {
    @Override
    public String toString() {
      return (moved ? "now at " : "nothing moved, at ")
          + (maxX > 0 ? "x %d of %d, ".formatted(x, maxX) : "")
          + "y %d of %d".formatted(y, maxY)
          + (container == null ? "" : " in " + container);
    }
  }

  Scrolling(Page page, Point distance) {
    this.page = page;
    this.distance = distance;
  }

  @Nullable Position by(@Nullable Selector selector) {
    Element scroller =
        selector == null
            ? page.steadily(() -> mainScroller(page.documents().top()))
            : page.read(selector, Wait.VISIBLE, this::scrollerFor);
    return after(scroller, () -> scroller.call(SCRIPT, "scrollBy", distance));
  }

  @Nullable Position into(Selector selector) {
    Element element =
        page.act(selector, found -> Outcome.of(found.call(SCRIPT, "obstacle")).map(_ -> found));
    return after(element, () -> element.call(SCRIPT, "reveal"));
  }

  @Nullable Position wheel(@Nullable Selector selector, @Nullable Point at, Set<Modifier> held) {
    Point point =
        selector != null
            ? page.act(selector, new Pointer(page, held)::aim)
            : at != null ? at : page.steadily(() -> Point.centre(page));
    Mouse mouse = new Mouse(page, held);
    Element below = Coordinates.move(page, mouse, point).element();
    return after(below, () -> mouse.wheel(point, distance.x(), distance.y()));
  }

  private Element mainScroller(Document document) {
    JsonNode found = document.call(SCRIPT, "mainScroller", distance);
    if (found.isNull()) {
      throw new Failure(
          ErrorCode.TARGET_TIMEOUT,
          "the document has no content to scroll yet",
          "let it load with wait --stable");
    }
    return inside(document.element(found));
  }

  private Element scrollerFor(Element element) {
    return inside(element.document().element(element.call(SCRIPT, "scrollerFor", distance)));
  }

  /** A frame scrolls as the document in it does. */
  private Element inside(Element scroller) {
    return page.documents().heldBy(scroller).map(this::mainScroller).orElse(scroller);
  }

  /** The position of the innermost container around the element that the input moved. */
  private @Nullable Position after(Element element, Runnable input) {
    List<Element> outward = new ArrayList<>(List.of(element));
    for (Optional<Element> frame = element.document().owner();
        frame.isPresent();
        frame = frame.get().document().owner()) {
      outward.add(frame.get());
    }
    outward.forEach(each -> each.call(SCRIPT, "note", distance));
    List<Position> positions = new ArrayList<>();
    Delivery.unguarded(
        element.document(),
        () -> {
          input.run();
          outward.forEach(
              each ->
                  positions.add(Json.as(Position.class, each.document().call(SCRIPT, "rested"))));
        });
    return positions.stream()
        .filter(Position::moved)
        .findFirst()
        .or(positions.stream()::findFirst)
        .orElse(null);
  }
}
