package dev.chromecdp.core.settings;

/** The route to the browser. */
public enum Via {
  EXTENSION,
  CDP
}
