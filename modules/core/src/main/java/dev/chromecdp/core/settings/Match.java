package dev.chromecdp.core.settings;

/** How a name or a text is compared with what the user gave. */
public enum Match {
  EXACT,
  CONTAINS,
  REGEX
}
