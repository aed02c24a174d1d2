package dev.chromecdp.capture;

import dev.chromecdp.addressing.input.Point;
import dev.chromecdp.capture.pixels.Images;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Values;
import java.awt.image.BufferedImage;
import java.util.stream.Stream;

/**
 * An image of a tab.
 *
 * @param clip what it shows, in the page's coordinates
 * @param scale the image's pixels for each CSS pixel
 */
@SuppressWarnings("ArrayRecordComponent") // An image is passed on, not copied or compared.
public record Picture(byte[] bytes, ImageFormat format, Clip clip, double scale) {
  /** Models refuse an image with a longer side. */
  static final int MODEL_SIDE = 8000;

  /** Nor do they take more than 5 MB of base64. */
  private static final int MODEL_BYTES = 3_700_000;

  /** A rectangle in CSS pixels. */
  public record Clip(double x, double y, double width, double height) {
    /** Reads {@code x,y,w,h}, or throws IllegalArgumentException. */
    public static Clip parse(String text) {
      double[] parts =
          Stream.of(text.split(",", -1)).map(String::strip).mapToDouble(Values::number).toArray();
      if (parts.length != 4 || parts[0] < 0 || parts[1] < 0 || parts[2] < 1 || parts[3] < 1) {
        throw new IllegalArgumentException(
            "expected x,y,w,h with no negative number and a size of 1 or more, such as"
                + " 0,0,800,600");
      }
      return new Clip(parts[0], parts[1], parts[2], parts[3]);
    }

    Clip moved(double right, double down) {
      return new Clip(x + right, y + down, width, height);
    }

    Clip padded(int by) {
      return new Clip(x - by, y - by, width + 2.0 * by, height + 2.0 * by);
    }

    /** The part of it that is in another, in whole pixels, which is all that Chrome takes. */
    Clip within(Clip other) {
      double left = Math.rint(Math.max(x, other.x));
      double top = Math.rint(Math.max(y, other.y));
      return new Clip(
          left,
          top,
          Math.max(0, Math.rint(Math.min(x + width, other.x + other.width)) - left),
          Math.max(0, Math.rint(Math.min(y + height, other.y + other.height)) - top));
    }

    boolean isEmpty() {
      return width < 1 || height < 1;
    }

    boolean holds(Point point) {
      return point.x() >= x && point.y() >= y && point.x() < x + width && point.y() < y + height;
    }

    boolean holds(Clip other) {
      return other.within(this).equals(other);
    }
  }

  public long width() {
    return Math.round(clip.width() * scale);
  }

  public long height() {
    return Math.round(clip.height() * scale);
  }

  /** Its pixels. Java reads no WebP. */
  public BufferedImage image() {
    return Images.read(bytes).orElseThrow();
  }

  /** Itself if a model would take it, and otherwise a JPEG that is small enough. */
  public Picture forModel() {
    long side = Math.max(width(), height());
    if (side <= MODEL_SIDE && bytes.length <= MODEL_BYTES) {
      return this;
    }
    if (format == ImageFormat.WEBP) {
      throw Failure.usage("the picture is too large for a model", "lower --scale, or use jpeg");
    }
    BufferedImage whole = image();
    for (double less = Math.min(1, (double) MODEL_SIDE / side); ; less *= 0.7) {
      int width = (int) Math.max(1, Math.round(width() * less));
      int height = (int) Math.max(1, Math.round(height() * less));
      BufferedImage small = Images.blank(width, height);
      Images.draw(small, pen -> pen.drawImage(whole, 0, 0, width, height, null));
      byte[] jpeg = Images.jpeg(small, 80);
      if (jpeg.length <= MODEL_BYTES) {
        return new Picture(jpeg, ImageFormat.JPEG, clip, scale * less);
      }
    }
  }

  /** The same picture with other pixels, in PNG or JPEG. */
  public Picture showing(BufferedImage image, ImageFormat as, int quality) {
    return new Picture(as.encode(image, quality), as, clip, scale);
  }
}
