package dev.chromecdp.plugin.act;

import dev.chromecdp.addressing.Document;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.PageScript;
import dev.chromecdp.addressing.input.Button;
import dev.chromecdp.addressing.input.Effects;
import dev.chromecdp.addressing.input.Hit;
import dev.chromecdp.addressing.input.Mouse;
import dev.chromecdp.addressing.input.Point;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import tools.jackson.databind.JsonNode;

/** Watches whether a page takes up a drag, from the press on. */
final class Reaction implements AutoCloseable {
  static final PageScript SCRIPT = PageScript.of(Reaction.class, "reaction.js");

  private static final PageScript GUARD = PageScript.engine("guard.js");

  private final Document source;
  private final Page page;
  private final boolean maySelect;

  /** {@code maySelect} is whether to select text is a fair thing for this drag to do. */
  Reaction(Document source, boolean maySelect) {
    this.maySelect = maySelect;
    this.source = source;
    page = source.page();
    source.call(SCRIPT, "watch");
  }

  /**
   * Lets go, and says whether the page showed a change. Fails if the drop was refused, if the item
   * went back, or if nothing followed the pointer.
   */
  boolean to(Mouse mouse, Point point) {
    boolean carried = mouse.isCarrying();
    Document below = Hit.at(page, point).element().document();
    below.call(GUARD, "takeDrag", "drop");
    if (!carried && below.realm().equals(source.realm())) {
      source.call(SCRIPT, "releasing");
    }
    page.dispatching(below.realm().frameId());
    JsonNode seen;
    try {
      mouse.release(point, Button.LEFT);
      if (carried && below.call(GUARD, "takeDrag", "drop").asBoolean()) {
        return true;
      }
      seen = source.call(SCRIPT, "reaction");
    } catch (Failure failure) {
      if (Effects.isSequel(failure)) {
        return true;
      }
      throw failure;
    }
    if (seen.path("returned").asBoolean()) {
      throw new Failure(
              ErrorCode.VALUE_REJECTED,
              "the item followed the pointer and went back to its place, and the page shows no"
                  + " other change",
              "drop it on a place that takes it; if a drop here does something unseen, check that"
                  + " before you drag again")
          .with("dragged", false)
          .with("returned", true);
    } else if (seen.path(carried ? "moved" : "changed").asBoolean()
        || (!carried && maySelect && seen.path("selected").asBoolean())) {
      return true;
    } else if (!carried && Listeners.couldFollowDrag(source)) {
      return false;
    }
    throw new Failure(
            ErrorCode.VALUE_REJECTED,
            carried
                ? "the drag began, and the place where it ended does not take the drop"
                : "nothing was dragged: the page did not follow the pointer",
            carried
                ? "drop it on the drop zone itself"
                : "drag it by its handle, or add --hold 500ms if it needs a long press")
        .with("dragged", false);
  }

  @Override
  public void close() {
    var _ = source.send(SCRIPT, "unwatch");
  }
}
