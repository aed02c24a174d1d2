package dev.chromecdp.capture;

import dev.chromecdp.addressing.Page;
import dev.chromecdp.core.Json;
import tools.jackson.databind.JsonNode;

/**
 * How a page lies in its tab, in CSS pixels from the page's top left corner.
 *
 * @param zoom the person's, by which Chrome's own coordinates are larger
 */
public record Layout(Picture.Clip whole, Picture.Clip view, double zoom) {
  public static Layout of(Page page) {
    JsonNode metrics = page.call("Page.getLayoutMetrics");
    JsonNode view = metrics.path("cssLayoutViewport");
    return new Layout(
        Json.as(Picture.Clip.class, metrics.path("cssContentSize")),
        new Picture.Clip(
            view.path("pageX").asDouble(),
            view.path("pageY").asDouble(),
            view.path("clientWidth").asDouble(),
            view.path("clientHeight").asDouble()),
        metrics.path("cssVisualViewport").path("zoom").asDouble(1));
  }
}
