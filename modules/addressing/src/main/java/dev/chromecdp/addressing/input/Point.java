package dev.chromecdp.addressing.input;

import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.PageScript;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.settings.Values;
import java.math.BigDecimal;
import tools.jackson.databind.JsonNode;

/** A point of the tab's viewport, in CSS pixels. An option of this type takes {@code x,y}. */
public record Point(double x, double y) {
  private static final PageScript FRAMES = PageScript.engine("frames.js");

  public static Point of(JsonNode point) {
    return new Point(point.path("x").asDouble(), point.path("y").asDouble());
  }

  /** Reads {@code 512,340}, or throws IllegalArgumentException. */
  public static Point parse(String text) {
    String[] parts = text.split(",", -1);
    if (parts.length != 2) {
      throw new IllegalArgumentException("expected x,y in CSS pixels, such as 512,340");
    }
    return new Point(Values.number(parts[0].strip()), Values.number(parts[1].strip()));
  }

  /** The middle of the viewport. */
  public static Point centre(Page page) {
    Point corner = farCorner(page);
    return new Point(Math.floor(corner.x / 2), Math.floor(corner.y / 2));
  }

  /** This point, if it is in the viewport. Fails with {@code coordinate_out_of_bounds} if not. */
  public Point requireInside(Page page) {
    Point corner = farCorner(page);
    if (x < 0 || y < 0 || x >= corner.x || y >= corner.y) {
      throw new Failure(
              ErrorCode.COORDINATE_OUT_OF_BOUNDS,
              "%s is outside the viewport, which measures %sx%s"
                  .formatted(this, plain(corner.x), plain(corner.y)),
              "scroll first, or make the window larger with window size")
          .with("viewport", Json.object("width", plain(corner.x), "height", plain(corner.y)));
    }
    return this;
  }

  public Point plus(double right, double down) {
    return new Point(x + right, y + down);
  }

  /** The point that lies this fraction of the way to another. */
  public Point toward(Point other, double fraction) {
    return plus((other.x - x) * fraction, (other.y - y) * fraction);
  }

  public double distanceTo(Point other) {
    return Math.hypot(other.x - x, other.y - y);
  }

  /** A length as it is reported: to a hundredth of a pixel, and with no {@code .0}. */
  public static BigDecimal plain(double length) {
    return new BigDecimal(
        BigDecimal.valueOf(Math.round(length * 100), 2).stripTrailingZeros().toPlainString());
  }

  @Override
  public String toString() {
    return plain(x) + "," + plain(y);
  }

  private static Point farCorner(Page page) {
    return of(page.documents().top().call(FRAMES, "farCorner"));
  }
}
