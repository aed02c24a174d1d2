package dev.chromecdp.plugin.act;

import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.PageScript;
import dev.chromecdp.addressing.input.Delivery;
import dev.chromecdp.addressing.input.Hit;
import dev.chromecdp.addressing.input.Mouse;
import dev.chromecdp.addressing.input.Point;

/** Input at a coordinate, which goes to whatever is there. Each method says what that was. */
final class Coordinates {
  private static final PageScript GUARD = PageScript.engine("guard.js");

  private Coordinates() {}

  static Hit move(Page page, Mouse mouse, Point point) {
    return page.tab()
        .exclusively(
            page.deadline(),
            () -> {
              Hit hit = page.steadily(() -> Hit.at(page, point));
              Delivery.unguarded(hit.element().document(), () -> mouse.moveTo(point));
              return hit;
            });
  }

  /** Moves to the point, and sends the input there. */
  static Hit visit(Page page, Mouse mouse, Point point, Runnable input) {
    return page.tab()
        .exclusively(
            page.deadline(),
            () -> {
              Hit hit = move(page, mouse, point);
              hit.element().document().call(GUARD, "expectClick");
              Delivery.unguarded(hit.element().document(), input);
              return hit;
            });
  }
}
