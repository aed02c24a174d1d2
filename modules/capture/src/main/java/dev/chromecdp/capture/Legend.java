package dev.chromecdp.capture;

import static java.util.stream.Collectors.joining;

import dev.chromecdp.addressing.Document;
import dev.chromecdp.addressing.Documents;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.PageScript;
import dev.chromecdp.addressing.Placement;
import dev.chromecdp.addressing.input.Point;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * The controls in a picture, in the order of their numbers.
 *
 * @param truncated whether there were more than get a label
 */
public record Legend(List<Label> labels, boolean truncated) {
  static final Legend NONE = new Legend(List.of(), false);
  private static final PageScript SCRIPT = PageScript.of(Legend.class, "controls.js");
  private static final int MOST = 200;

  /**
   * One control.
   *
   * @param index its place among those that were found in its document
   * @param where its place in the viewport
   * @param spot its centre, in CSS pixels from the corner of the picture
   */
  public record Label(Document document, int index, JsonNode facts, JsonNode where, Point spot) {
    Map<String, Object> fields(int number) {
      Point center = Point.of(where.path("center"));
      return Json.object(
          "n",
          number,
          "ref",
          facts.path("ref"),
          "role",
          facts.path("role"),
          "name",
          facts.path("name"),
          "center",
          new Placement.Center(Math.round(center.x()), Math.round(center.y())),
          "states",
          facts.path("states").isEmpty() ? null : facts.path("states"),
          "occluded",
          occluded() ? true : null);
    }

    String line(int number) {
      return "[%d] %s %s %s%s"
          .formatted(
              number,
              facts.path("ref").asString(),
              facts.path("role").asString(),
              Text.quote(Text.cut(facts.path("name").asString(), 80)),
              occluded() ? " covered" : "");
    }

    boolean occluded() {
      return where.has("cover");
    }
  }

  /** Those whose centre is in an area, which is in the viewport's coordinates. */
  static Legend of(Page page, Picture.Clip area) {
    List<Label> all =
        page
            .documents()
            .seeingAll(true, () -> page.documents().askEach(document -> in(document, area)))
            .stream()
            .flatMap(List::stream)
            .toList();
    return new Legend(all.stream().limit(MOST).toList(), all.size() > MOST);
  }

  /** What it adds to a result. */
  public Map<String, Object> fields() {
    return Json.object(
        "annotated",
        !labels.isEmpty(),
        "annotations",
        numbered(Label::fields).toList(),
        "truncated",
        truncated,
        "reason",
        labels.isEmpty() ? "no_actionable_nodes" : null);
  }

  public String text() {
    return labels.isEmpty()
        ? "(no controls to label)"
        : numbered(Label::line).collect(joining("\n"))
            + (truncated ? "\n(only the first " + MOST + " are labelled)" : "");
  }

  private <T> Stream<T> numbered(BiFunction<Label, Integer, T> form) {
    return IntStream.range(0, labels.size()).mapToObj(i -> form.apply(labels.get(i), i + 1));
  }

  /** With each centre where a click would find it, now that the page is back as it was. */
  Legend asPageLiesNow() {
    Map<Document, JsonNode> places = new HashMap<>();
    List<Label> moved = new ArrayList<>();
    for (Label label : labels) {
      JsonNode now =
          places.computeIfAbsent(
              label.document, document -> outward(document, document.call(SCRIPT, "placesNow")));
      moved.add(
          new Label(label.document, label.index, label.facts, now.path(label.index), label.spot));
    }
    return new Legend(moved, truncated);
  }

  private static List<Label> in(Document document, Picture.Clip area) {
    if (!Documents.isShown(document)) {
      return List.of();
    }
    JsonNode found =
        document.call(SCRIPT, "controls", MOST + 1, document.owner().isEmpty() ? area : null);
    JsonNode places =
        outward(document, Json.tree(found.valueStream().map(each -> each.path("where")).toList()));
    List<Label> labels = new ArrayList<>();
    for (int i = 0; i < found.size(); i++) {
      Point center = Point.of(places.path(i).path("center"));
      if (area.holds(center)) {
        labels.add(
            new Label(
                document, i, found.path(i), places.path(i), center.plus(-area.x(), -area.y())));
      }
    }
    return labels;
  }

  private static JsonNode outward(Document document, JsonNode places) {
    return document
        .owner()
        .map(frame -> outward(frame.document(), frame.call(SCRIPT, "allOutward", places)))
        .orElse(places);
  }
}
