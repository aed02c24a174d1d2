package dev.chromecdp.plugin.outcomes;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.HexFormat;

/**
 * 64 bits that say how a picture looks from afar: whether each of the 8 by 8 lowest frequencies of
 * a grey thumbnail is above their median.
 */
record PerceptualHash(long bits) {
  static final String ALGORITHM = "dct-ii-8x8";

  private static final int SIDE = 32;
  private static final int KEPT = 8;

  static PerceptualHash of(BufferedImage image) {
    double[][] grey = thumbnail(image);
    long[] strengths = new long[KEPT * KEPT];
    for (int i = 0; i < strengths.length; i++) {
      double sum = 0;
      for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
          sum += grey[y][x] * wave(y, i / KEPT) * wave(x, i % KEPT);
        }
      }
      strengths[i] = Math.round(sum); // Otherwise rounding errors would decide a flat picture.
    }
    // The first is the overall brightness, which says nothing of the others.
    long median = Arrays.stream(strengths).skip(1).sorted().toArray()[strengths.length / 2 - 1];
    long bits = 0;
    for (long strength : strengths) {
      bits = (bits << 1) | (strength > median ? 1 : 0);
    }
    return new PerceptualHash(bits);
  }

  static PerceptualHash parse(String hex) {
    return new PerceptualHash(HexFormat.fromHexDigitsToLong(hex));
  }

  int distanceTo(PerceptualHash other) {
    return Long.bitCount(bits ^ other.bits);
  }

  String hex() {
    return HexFormat.of().toHexDigits(bits);
  }

  private static double wave(int place, int frequency) {
    return Math.cos((2 * place + 1) * frequency * Math.PI / (2 * SIDE));
  }

  /** Each cell is the mean of the pixels that it covers. */
  private static double[][] thumbnail(BufferedImage image) {
    double[][] grey = new double[SIDE][SIDE];
    for (int row = 0; row < SIDE; row++) {
      for (int column = 0; column < SIDE; column++) {
        int x = column * image.getWidth() / SIDE;
        int y = row * image.getHeight() / SIDE;
        int width = Math.max(1, (column + 1) * image.getWidth() / SIDE - x);
        int height = Math.max(1, (row + 1) * image.getHeight() / SIDE - y);
        grey[row][column] =
            Arrays.stream(image.getRGB(x, y, width, height, null, 0, width))
                .mapToDouble(
                    rgb ->
                        0.299 * ((rgb >> 16) & 255)
                            + 0.587 * ((rgb >> 8) & 255)
                            + 0.114 * (rgb & 255))
                .average()
                .orElse(0);
      }
    }
    return grey;
  }
}
