package dev.chromecdp.core.settings;

/** What an element must be before a verb goes on. */
public enum Wait {
  VISIBLE,
  READY,
  ENABLED
}
