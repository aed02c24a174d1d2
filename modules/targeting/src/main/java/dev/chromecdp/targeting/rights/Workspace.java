package dev.chromecdp.targeting.rights;

import java.time.Duration;

/**
 * A name under which an agent has tabs of its own.
 *
 * @param generation tells it from an earlier workspace of the same name
 * @param usedAt in milliseconds of the epoch, to within some minutes
 */
public record Workspace(
    String name, long generation, boolean readOnly, boolean isolated, long usedAt) {
  private static final Duration KEPT = Duration.ofHours(24);
  private static final Duration PRECISION = Duration.ofMinutes(5);

  /** The session of its commands, which no {@code --session} can spell. */
  public String session() {
    return name + "#" + generation;
  }

  boolean lapsed() {
    return System.currentTimeMillis() - usedAt > KEPT.plus(PRECISION).toMillis();
  }

  boolean usedLately() {
    return System.currentTimeMillis() - usedAt < PRECISION.toMillis();
  }

  Workspace usedNow() {
    return new Workspace(name, generation, readOnly, isolated, System.currentTimeMillis());
  }
}
