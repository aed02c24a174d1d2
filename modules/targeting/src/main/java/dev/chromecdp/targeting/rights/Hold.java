package dev.chromecdp.targeting.rights;

import static java.util.Objects.requireNonNull;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Keeps others from changing a tab. Reads go on.
 *
 * @param session who took it
 * @param since in milliseconds of the epoch, like {@code until}
 * @param process the one that waits for a handoff, which ends with it
 */
public record Hold(
    Kind kind, String tab, String session, long since, long until, @Nullable Long process) {
  /** In the order in which they are reported. */
  public enum Kind {
    /** The person has the tab until they give it back. */
    PAUSE,
    /** The person has the tab until they press the button. */
    HANDOFF,
    /** One session has the tab for a term. */
    LEASE
  }

  public Hold {
    requireNonNull(kind);
  }

  public Duration remaining() {
    return Duration.ofMillis(Math.max(0, until - System.currentTimeMillis()));
  }

  /** Who has the tab, as one who is kept out may be told. */
  public String holder() {
    if (kind != Kind.LEASE) {
      return "the person";
    }
    return session.contains("#")
        ? "workspace " + session.substring(0, session.indexOf('#'))
        : session.isEmpty() ? "the default session" : "session " + session;
  }

  boolean lapsed() {
    return remaining().isZero() || (process != null && ProcessHandle.of(process).isEmpty());
  }

  boolean excludes(String other) {
    return kind != Kind.LEASE || !session.equals(other);
  }

  Failure conflict() {
    Failure failure =
        switch (kind) {
          case PAUSE ->
              new Failure(
                  ErrorCode.LEASE_CONFLICT,
                  "the person has paused this tab",
                  "wait until they resume it; reading still works");
          case HANDOFF ->
              new Failure(
                  ErrorCode.LEASE_CONFLICT,
                  "this tab has been handed to the person",
                  "wait until they press its \"I'm done\" button; reading still works");
          case LEASE ->
              new Failure(
                      ErrorCode.LEASE_CONFLICT,
                      "%s has a lease on this tab for another %ds"
                          .formatted(holder(), remaining().toSeconds() + 1),
                      "try again after that, or use another tab; reading still works")
                  .with("retry_after_ms", remaining().toMillis());
        };
    return failure.with("held_by", kind).with("execution", "not_started");
  }
}
