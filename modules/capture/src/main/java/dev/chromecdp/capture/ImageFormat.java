package dev.chromecdp.capture;

/** The encodings in which Chrome gives a picture. */
public enum ImageFormat {
  PNG,
  JPEG,
  WEBP
}
