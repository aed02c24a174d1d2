package dev.chromecdp.capture.film;

/** The forms in which a recording is written. */
public enum FilmFormat {
  GIF,
  MP4,
  WEBM,
  /** A folder of numbered PNGs. */
  FRAMES;

  public boolean isVideo() {
    return this == MP4 || this == WEBM;
  }
}
