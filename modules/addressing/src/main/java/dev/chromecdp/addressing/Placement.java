package dev.chromecdp.addressing;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Where an element is in the tab's viewport, through the frames around it. Nothing is scrolled.
 *
 * @param offscreen whether its centre is outside the viewport, or its frame's
 * @param cover what a click at its centre would reach in its place
 */
public record Placement(
    Box box, Center center, boolean visible, boolean offscreen, @Nullable String cover) {
  public static final PageScript SCRIPT = PageScript.engine("placement.js");

  public record Box(long x, long y, long width, long height) {}

  public record Center(long x, long y) {}

  public static Placement of(Element element) {
    JsonNode place = element.call(SCRIPT, "place");
    for (Optional<Element> frame = element.document().owner();
        frame.isPresent();
        frame = frame.get().document().owner()) {
      place = frame.get().call(SCRIPT, "outward", place);
    }
    var across =
        place
            .path("corners")
            .valueStream()
            .mapToDouble(corner -> corner.path("x").asDouble(0))
            .summaryStatistics();
    var down =
        place
            .path("corners")
            .valueStream()
            .mapToDouble(corner -> corner.path("y").asDouble(0))
            .summaryStatistics();
    JsonNode center = place.path("center");
    return new Placement(
        new Box(
            Math.round(across.getMin()),
            Math.round(down.getMin()),
            Math.round(across.getMax() - across.getMin()),
            Math.round(down.getMax() - down.getMin())),
        new Center(
            Math.round(center.path("x").asDouble(0)), Math.round(center.path("y").asDouble(0))),
        place.path("visible").asBoolean(),
        place.path("offscreen").asBoolean(),
        place.has("cover") ? place.path("cover").asString() : null);
  }

  /** For people: "at 640,412", and what keeps a click there from reaching it. */
  public String words() {
    return !visible
        ? "hidden"
        : "at "
            + center.x
            + ","
            + center.y
            + (offscreen ? " offscreen" : cover == null ? "" : " covered by " + cover);
  }
}
