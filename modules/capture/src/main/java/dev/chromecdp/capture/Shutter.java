package dev.chromecdp.capture;

import dev.chromecdp.addressing.Page;
import dev.chromecdp.capture.pixels.Images;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.settings.Values;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.Base64;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Asks Chrome for the pixels of a tab. */
record Shutter(Page page, ImageFormat format, int quality) {
  /** Past the largest texture of a graphics card, Chrome repeats the top of the picture. */
  private static final int LONGEST_STRIP = 16_383;

  /** Strips share a few rows, so that rounding leaves no gap between them. */
  private static final int OVERLAP = 20;

  /** After this, the tab may have gone behind another, or its screencast may have stalled. */
  private static final Duration USUAL_WAIT = Duration.ofSeconds(5);

  /** The viewport, as the display has it. */
  CompletableFuture<JsonNode> release() {
    return release(null, false);
  }

  /** Waits for the picture of a view that has this shape. */
  byte[] await(CompletableFuture<JsonNode> shot, Picture.Clip view) {
    double aspect = Math.max(view.width() / view.height(), view.height() / view.width());
    Runnable release = page.tab().wakefulness().keepDrawingSliver(aspect);
    try {
      return await(shot);
    } finally {
      release.run();
    }
  }

  private byte[] await(CompletableFuture<JsonNode> shot) {
    JsonNode reply =
        page.tab()
            .poll(shot, page.deadline().atMost(USUAL_WAIT))
            .or(
                () -> {
                  page.tab().wakefulness().drawAfresh();
                  return page.tab().poll(shot, page.deadline());
                })
            .orElseThrow(
                () ->
                    page.deadline()
                        .timeout(
                            "Chrome to draw the tab",
                            "bring it forward with chrome-cdp activate, or raise --timeout for a"
                                + " large picture")
                        .with("tab_hidden", true));
    return Base64.getDecoder().decode(reply.path("data").asString());
  }

  /** The scale, or a lower one if the picture is for a model and would be too long for it. */
  double fitted(Picture.Clip clip, double scale) {
    double most = Picture.MODEL_SIDE / Math.max(clip.width(), clip.height());
    return page.settings().environment().bounds().apply()
        ? Math.min(scale, Math.floor(most * 10_000) / 10_000)
        : scale;
  }

  void requireFit(Picture.Clip clip, double scale) {
    long width = Math.round(clip.width() * scale);
    long height = Math.round(clip.height() * scale);
    if (width < 1 || height < 1) {
      throw Failure.usage("the picture would be less than a pixel wide or high", "raise --scale");
    }
    if (width > LONGEST_STRIP
        || height > format.longestSide()
        || width * height > Images.MOST_PIXELS) {
      throw Failure.usage(
              "the picture would measure %dx%d, and a %s is at most %d wide, %d high and %d million pixels"
                  .formatted(
                      width,
                      height,
                      Values.spelling(format),
                      LONGEST_STRIP,
                      format.longestSide(),
                      Images.MOST_PIXELS / 1_000_000),
              "lower --scale, or take it in parts with --region")
          .with("clip", clip);
    }
  }

  /** {@code beyond} says that the clip is not all in the viewport. */
  Picture clipped(Picture.Clip clip, double wanted, double density, double zoom, boolean beyond) {
    double scale = fitted(clip, wanted);
    requireFit(clip, scale);
    BiFunction<Shutter, Picture.Clip, byte[]> take =
        (shutter, part) ->
            Recording.without(page.tab(), () -> shutter.take(part, scale / density, zoom, beyond));
    if (Math.round(clip.height() * scale) <= LONGEST_STRIP) {
      return new Picture(take.apply(this, clip), format, clip, scale);
    }
    BufferedImage whole =
        Images.blank(
            (int) Math.round(clip.width() * scale), (int) Math.round(clip.height() * scale));
    Shutter lossless = new Shutter(page, ImageFormat.PNG, 0);
    int step = (int) (LONGEST_STRIP / scale - OVERLAP) / 100 * 100;
    for (int down = 0; down + OVERLAP < clip.height(); down += step) {
      Picture.Clip part =
          new Picture.Clip(clip.x(), clip.y() + down, clip.width(), step + OVERLAP).within(clip);
      BufferedImage strip = Images.read(take.apply(lossless, part)).orElseThrow();
      int top = (int) Math.round(down * scale);
      Images.draw(whole, pen -> pen.drawImage(strip, 0, top, null));
    }
    return new Picture(format.encode(whole, quality), format, clip, scale);
  }

  private byte[] take(Picture.Clip part, double scale, double zoom, boolean beyond) {
    CompletableFuture<JsonNode> shot =
        release(
            Json.object(
                "x",
                part.x() * zoom,
                "y",
                part.y() * zoom,
                "width",
                Math.rint(part.width() * zoom),
                "height",
                Math.rint(part.height() * zoom),
                "scale",
                scale),
            beyond);
    return await(shot, part); // Chrome has now given the view the shape of the clip.
  }

  private CompletableFuture<JsonNode> release(@Nullable Object clip, boolean beyond) {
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
            "captureBeyondViewport",
            beyond,
            "clip",
            clip);
  }
}
