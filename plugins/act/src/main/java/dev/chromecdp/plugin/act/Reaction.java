package dev.chromecdp.plugin.act;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;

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
import dev.chromecdp.targeting.Realm;
import dev.chromecdp.transport.Session;
import java.util.Collections;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Watches whether a page takes up a drag, from the press on. */
final class Reaction implements AutoCloseable {
  private static final PageScript GUARD = PageScript.engine("guard.js");
  private static final Set<String> FOLLOWING =
      Set.of("mousemove", "pointermove", "mouseup", "pointerup");

  /** What listens for more kinds of event than this listens for all, as a framework's root does. */
  private static final int CATCH_ALL = 40;

  private final Document source;
  private final Page page;
  private final boolean maySelect;

  /** {@code maySelect} is whether to select text is a fair thing for this drag to do. */
  Reaction(Document source, boolean maySelect) {
    this.maySelect = maySelect;
    this.source = source;
    page = source.page();
    source.call(Dragging.SCRIPT, "watch");
  }

  /**
   * Lets go, and says whether the page showed a change. Fails if the drop was refused, or if
   * nothing followed the pointer.
   */
  boolean to(Mouse mouse, Point point) {
    boolean carried = mouse.isCarrying();
    Document below = Hit.at(page, point).element().document();
    below.call(GUARD, "takeDrag", "drop");
    page.dispatching(below.realm().frameId());
    JsonNode seen;
    try {
      mouse.release(point, Button.LEFT);
      if (carried && below.call(GUARD, "takeDrag", "drop").asBoolean()) {
        return true;
      }
      seen = source.call(Dragging.SCRIPT, "reaction");
    } catch (Failure failure) {
      if (Effects.isSequel(failure)) {
        return true;
      }
      throw failure;
    }
    if (seen.path(carried ? "moved" : "changed").asBoolean()
        || (!carried && maySelect && seen.path("selected").asBoolean())) {
      return true;
    } else if (!carried && isFollowed()) {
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
    var _ = source.send(Dragging.SCRIPT, "unwatch");
  }

  /** Whether the page has a listener that could have followed the drag without showing it. */
  private boolean isFollowed() {
    Session session = source.realm().session();
    try {
      return page.tab().frames().present(source.realm().frameId(), Realm.MAIN).stream()
          .flatMap(main -> Stream.of("window", "document").flatMap(name -> listeners(main, name)))
          .collect(
              groupingBy(
                  listener -> listener.path("backendNodeId").asInt(0),
                  mapping(listener -> listener.path("type").asString(), toSet())))
          .values()
          .stream()
          .anyMatch(types -> types.size() < CATCH_ALL && !Collections.disjoint(types, FOLLOWING));
    } finally {
      session.post("Runtime.releaseObjectGroup", "objectGroup", page.objectGroup());
    }
  }

  private Stream<JsonNode> listeners(Realm main, String global) {
    JsonNode object =
        page.await(
            main.session()
                .send(
                    "Runtime.evaluate",
                    "expression",
                    global,
                    "uniqueContextId",
                    main.uniqueId(),
                    "objectGroup",
                    page.objectGroup()));
    return page.await(
            main.session()
                .send(
                    "DOMDebugger.getEventListeners",
                    "objectId",
                    object.path("result").path("objectId"),
                    "depth",
                    -1,
                    "pierce",
                    true))
        .path("listeners")
        .valueStream();
  }
}
