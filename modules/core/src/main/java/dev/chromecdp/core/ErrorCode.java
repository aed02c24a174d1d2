package dev.chromecdp.core;

/** Every value of {@code error.code}, with the exit status that goes with it. */
public enum ErrorCode {
  GENERIC(1),
  ASSERTION_FAILED(1),
  USAGE(2),
  CONNECTION_FAILED(3),
  NOT_DEBUG_ENABLED(3),
  CONSENT_PENDING(3),
  IO_FAILED(3),
  TARGET_TIMEOUT(4),
  TARGET_NOT_FOUND(4),
  AMBIGUOUS_TARGET(4),
  NO_CURRENT_TARGET(4),
  COORDINATE_OUT_OF_BOUNDS(4),
  VALUE_REJECTED(4),
  STALE_REF(4),
  DIALOG_OPEN(4),
  LEASE_CONFLICT(4),
  CANCELLED(4),
  CDP_ERROR(5),
  DAEMON_ERROR(6),
  PERMISSION_DENIED(7);

  private final int exit;

  ErrorCode(int exit) {
    this.exit = exit;
  }

  public int exit() {
    return exit;
  }
}
