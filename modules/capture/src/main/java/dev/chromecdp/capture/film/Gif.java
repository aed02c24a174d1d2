package dev.chromecdp.capture.film;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.chromecdp.capture.pixels.Images;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/** Writes an animated GIF. A frame holds only the pixels that changed, in colours of its own. */
final class Gif {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final int width;
  private final int height;
  private final int fps;
  private int[] shown;
  private long elapsedTicks;
  private long elapsedHundredths;

  /** 0 {@code plays} is for ever. */
  Gif(int width, int height, int fps, int plays) {
    this.width = width;
    this.height = height;
    this.fps = fps;
    shown = new int[width * height];
    Arrays.fill(shown, Palette.NO_COLOUR);
    out.writeBytes("GIF89a".getBytes(US_ASCII));
    shorts(width, height);
    bytes(0x70, 0, 0);
    // The file counts repeats, and one that does not say is played once.
    if (plays != 1) {
      bytes(0x21, 0xff, 11);
      out.writeBytes("NETSCAPE2.0".getBytes(US_ASCII));
      bytes(3, 1);
      shorts(Math.max(0, plays - 1));
      bytes(0);
    }
  }

  void add(BufferedImage image, long ticks) {
    int[] pixels = pixelsOf(image);
    Rectangle area = changedArea(pixels);
    int[] changes = new int[area.width * area.height];
    for (int i = 0; i < changes.length; i++) {
      int at = (area.y + i / area.width) * width + area.x + i % area.width;
      changes[i] = pixels[at] == shown[at] ? Palette.NO_COLOUR : pixels[at];
    }
    shown = pixels;
    elapsedTicks += ticks;
    // Browsers slow down a frame of less than two hundredths.
    int delay = Math.clamp(elapsedTicks * 100 / fps - elapsedHundredths, 2, 0xffff);
    elapsedHundredths += delay;
    bytes(0x21, 0xf9, 4, 0b101); // It stays under the next frame, and has a clear colour.
    shorts(delay);
    bytes(Palette.CLEAR, 0, 0x2c);
    shorts(area.x, area.y, area.width, area.height);
    bytes(0x87); // 256 colours follow.
    Palette palette = new Palette(changes);
    for (int colour : palette.colours()) {
      bytes(colour >> 16, colour >> 8, colour);
    }
    bytes(8);
    byte[] packed = Lzw.pack(palette.indices());
    for (int from = 0; from < packed.length; from += 255) {
      int length = Math.min(255, packed.length - from);
      bytes(length);
      out.write(packed, from, length);
    }
    bytes(0);
  }

  byte[] finish() {
    bytes(0x3b);
    return out.toByteArray();
  }

  private static int[] pixelsOf(BufferedImage image) {
    byte[] samples = Images.samples(image);
    int[] pixels = new int[samples.length / 3];
    for (int i = 0, at = 0; i < pixels.length; i++, at += 3) {
      pixels[i] =
          (samples[at] & 255) | ((samples[at + 1] & 255) << 8) | ((samples[at + 2] & 255) << 16);
    }
    return pixels;
  }

  /** At least one pixel, since a frame cannot be empty. */
  private Rectangle changedArea(int[] pixels) {
    Rectangle area = new Rectangle(0, 0, -1, -1);
    for (int y = 0; y < height; y++) {
      int row = y * width;
      int first = Arrays.mismatch(pixels, row, row + width, shown, row, row + width);
      if (first >= 0) {
        int last = width - 1;
        while (pixels[row + last] == shown[row + last]) {
          last--;
        }
        area.add(new Rectangle(first, y, last - first + 1, 1));
      }
    }
    return area.isEmpty() ? new Rectangle(1, 1) : area;
  }

  private void bytes(int... values) {
    for (int value : values) {
      out.write(value);
    }
  }

  private void shorts(int... values) {
    for (int value : values) {
      bytes(value, value >> 8);
    }
  }
}
