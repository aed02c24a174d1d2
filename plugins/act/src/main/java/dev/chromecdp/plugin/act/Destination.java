package dev.chromecdp.plugin.act;

import dev.chromecdp.addressing.Selector;
import dev.chromecdp.addressing.input.Point;

/** Where a drag ends. */
sealed interface Destination {
  record Onto(Selector selector) implements Destination {}

  record At(Point point) implements Destination {}

  record Away(double right, double down) implements Destination {}
}
