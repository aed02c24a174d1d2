package dev.chromecdp.addressing.input;

/** A mouse button, in the order of the bits of {@code MouseEvent.buttons}. */
public enum Button {
  LEFT,
  RIGHT,
  MIDDLE;

  int bit() {
    return switch (this) {
      case LEFT -> 1;
      case RIGHT -> 2;
      case MIDDLE -> 4;
    };
  }
}
