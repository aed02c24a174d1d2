package dev.chromecdp.plugin.outcomes;

import dev.chromecdp.core.Written;
import java.util.List;

/** An {@code op} and a {@code value}. */
record Comparison(String op, double value) {
  private static final List<String> OPS = List.of("eq", "gte", "lte");

  static Comparison ofCount(Written node) {
    return new Comparison(
        node.field("op").oneOf(OPS), node.field("value").whole(0, Integer.MAX_VALUE));
  }

  static Comparison ofMeasure(Written node) {
    return new Comparison(node.field("op").oneOf(OPS), node.field("value").number());
  }

  /** A number as JSON and people should see it: 3, not 3.0. */
  static Number plain(double number) {
    if (number == Math.rint(number) && Math.abs(number) < 1e15) {
      return (long) number;
    }
    return number;
  }

  boolean holds(double observed) {
    return switch (op) {
      case "gte" -> observed >= value;
      case "lte" -> observed <= value;
      default -> observed == value;
    };
  }

  /** Whether a count that may yet grow has decided it. */
  boolean isDecidedByAtLeast(long count) {
    return op.equals("gte") ? count >= value : count > value;
  }

  Number target() {
    return plain(value);
  }

  @Override
  public String toString() {
    return (op.equals("gte") ? "at least " : op.equals("lte") ? "at most " : "exactly ") + target();
  }
}
