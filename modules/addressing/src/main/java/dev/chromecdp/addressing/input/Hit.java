package dev.chromecdp.addressing.input;

import dev.chromecdp.addressing.Document;
import dev.chromecdp.addressing.Element;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.PageScript;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * What lies under a point of the viewport, through frames and shadow roots.
 *
 * @param inner the point, in the viewport of the element's own document
 */
public record Hit(Element element, Point inner, Summary summary) {
  private static final PageScript FRAMES = PageScript.engine("frames.js");

  /** An element as a result reports it. */
  public record Summary(
      String tag, @Nullable String id, @Nullable String role, @Nullable String name) {
    @Override
    public String toString() {
      return (role == null ? tag : role)
          + (id == null ? "" : " #" + id)
          + (name == null ? "" : " " + Text.mention(name));
    }
  }

  /** Fails if the point is outside the viewport, or over a frame that the policy refuses. */
  public static Hit at(Page page, Point point) {
    Point inside = point.requireInside(page);
    return page.documents().seeingAll(false, () -> in(page.documents().top(), inside));
  }

  private static Hit in(Document document, Point point) {
    JsonNode found = document.call(FRAMES, "under", point);
    if (found.isNull()) {
      throw new Failure(
          ErrorCode.TARGET_TIMEOUT,
          "the document at that point has no content yet",
          "let it load with wait --stable");
    }
    Element element = document.element(found.path("handle"));
    return (found.has("within")
            ? document.page().documents().heldBy(element)
            : Optional.<Document>empty())
        .map(inner -> in(inner, Point.of(found.path("within"))))
        .orElseGet(() -> new Hit(element, point, Json.as(Summary.class, found.path("summary"))));
  }
}
