package dev.chromecdp.capture;

import static java.util.Objects.requireNonNullElse;

import dev.chromecdp.addressing.Document;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.PageScript;
import dev.chromecdp.core.Json;
import java.util.Base64;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Takes pictures of a tab, in front or not.
 *
 * @param quality from 0 to 100, for the formats that lose detail
 * @param scale image pixels for each CSS pixel, or null for those of the display
 */
public record Camera(ImageFormat format, int quality, @Nullable Double scale) {
  private static final PageScript VIEWPORT = PageScript.of(Camera.class, "viewport.js");

  public Picture viewport(Page page) {
    return page.steadily(
        () -> {
          Document top = page.documents().top();
          CompletableFuture<JsonNode> measured = top.send(VIEWPORT, "viewport");
          CompletableFuture<JsonNode> unscaled = scale == null ? capture(page, null) : null;
          JsonNode view = top.read(page.await(measured));
          Picture.Clip clip = Json.as(Picture.Clip.class, view.path("clip"));
          double density = view.path("density").asDouble();
          // A clip makes Chrome resize the view and back, so it is given only to change the scale.
          Object scaled =
              scale == null || scale == density
                  ? null
                  : Json.object(
                      "x",
                      clip.x(),
                      "y",
                      clip.y(),
                      "width",
                      clip.width(),
                      "height",
                      clip.height(),
                      "scale",
                      scale / density);
          JsonNode shot =
              page.tab()
                  .poll(unscaled != null ? unscaled : capture(page, scaled), page.deadline())
                  .orElseThrow(
                      () ->
                          page.deadline()
                              .timeout(
                                  "Chrome to draw the tab",
                                  "bring it forward with chrome-cdp activate")
                              .with("tab_hidden", true));
          return new Picture(
              Base64.getDecoder().decode(shot.path("data").asString()),
              format,
              clip,
              requireNonNullElse(scale, density));
        });
  }

  private CompletableFuture<JsonNode> capture(Page page, @Nullable Object clip) {
    return page.tab()
        .session()
        .send(
            "Page.captureScreenshot",
            "format",
            format,
            "quality",
            format == ImageFormat.PNG ? null : quality,
            "optimizeForSpeed",
            true,
            "clip",
            clip);
  }
}
