package dev.chromecdp.capture;

import dev.chromecdp.addressing.input.Point;
import dev.chromecdp.capture.pixels.Images;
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

  /** The same picture with other pixels, in PNG or JPEG. */
  public Picture showing(BufferedImage image, ImageFormat as, int quality) {
    return new Picture(as.encode(image, quality), as, clip, scale);
  }
}
