package dev.chromecdp.plugin.outcomes;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.chromecdp.core.Listed;

/**
 * What one leaf expected, and what it saw.
 *
 * @param settled whether looking again could not change it
 */
record Finding(String name, String expected, String actual, @JsonIgnore boolean settled)
    implements Listed {
  /** The same, for a leaf under a {@code not}. */
  Finding negated() {
    return new Finding(
        name,
        expected.startsWith("not: ") ? expected.substring(5) : "not: " + expected,
        actual,
        settled);
  }

  @Override
  public String line() {
    return "%s expected %s; saw %s".formatted(name, expected, actual);
  }
}
