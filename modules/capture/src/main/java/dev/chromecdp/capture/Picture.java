package dev.chromecdp.capture;

/**
 * An image of a tab.
 *
 * @param clip what it shows, in the page's coordinates
 * @param scale the image's pixels for each CSS pixel
 */
@SuppressWarnings("ArrayRecordComponent") // An image is passed on, not copied or compared.
public record Picture(byte[] bytes, ImageFormat format, Clip clip, double scale) {
  /** A rectangle in CSS pixels. */
  public record Clip(double x, double y, double width, double height) {}

  public long width() {
    return Math.round(clip.width() * scale);
  }

  public long height() {
    return Math.round(clip.height() * scale);
  }
}
