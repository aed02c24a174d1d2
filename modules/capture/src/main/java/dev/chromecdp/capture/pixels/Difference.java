package dev.chromecdp.capture.pixels;

import dev.chromecdp.core.Failure;
import java.awt.image.BufferedImage;
import java.util.Arrays;

/**
 * How a picture differs from a baseline, with their top left corners together. What only one of
 * them covers counts as different.
 *
 * @param image the picture, faded, with each pixel that differs in red
 */
public record Difference(long pixels, double ratio, BufferedImage image) {
  private static final byte[] RED = {0x30, 0x20, (byte) 0xf0};

  public static Difference between(BufferedImage baseline, BufferedImage picture) {
    int width = Math.max(baseline.getWidth(), picture.getWidth());
    int height = Math.max(baseline.getHeight(), picture.getHeight());
    if ((long) width * height > Images.MOST_PIXELS) {
      throw Failure.usage(
          "the baseline and the picture differ too much in shape to be compared",
          "take the baseline with the same flags");
    }
    int sharedWidth = Math.min(baseline.getWidth(), picture.getWidth());
    int sharedHeight = Math.min(baseline.getHeight(), picture.getHeight());
    byte[] before = Images.samples(Images.opaque(baseline));
    byte[] now = Images.samples(Images.opaque(picture));
    BufferedImage image = Images.blank(width, height);
    byte[] out = Images.samples(image);
    long pixels = 0;
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        int a = 3 * (y * baseline.getWidth() + x);
        int b = 3 * (y * picture.getWidth() + x);
        int to = 3 * (y * width + x);
        if (x < sharedWidth && y < sharedHeight && Arrays.equals(before, a, a + 3, now, b, b + 3)) {
          int grey = ((now[b] & 255) + (now[b + 1] & 255) + (now[b + 2] & 255)) / 3;
          Arrays.fill(out, to, to + 3, (byte) (192 + grey / 4));
        } else {
          System.arraycopy(RED, 0, out, to, 3);
          pixels++;
        }
      }
    }
    return new Difference(pixels, (double) pixels / width / height, image);
  }
}
