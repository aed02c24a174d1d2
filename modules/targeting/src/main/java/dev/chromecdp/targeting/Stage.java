package dev.chromecdp.targeting;

/** How far a document has loaded. */
public enum Stage {
  COMMIT,
  DOM,
  LOAD
}
