package dev.chromecdp.capture;

import dev.chromecdp.capture.pixels.Images;
import java.awt.image.BufferedImage;

/** The encodings in which Chrome gives a picture. */
public enum ImageFormat {
  PNG(200_000),
  JPEG(65_500),
  WEBP(16_383);

  private final int longestSide;

  ImageFormat(int longestSide) {
    this.longestSide = longestSide;
  }

  byte[] encode(BufferedImage image, int quality) {
    return switch (this) {
      case PNG -> Images.png(image);
      case JPEG -> Images.jpeg(image, quality);
      case WEBP -> throw new IllegalStateException("Java writes no WebP");
    };
  }

  int longestSide() {
    return longestSide;
  }
}
