package dev.chromecdp.verbs;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;

/**
 * An assertion that failed, as with {@code --fail-on-match}. What the verb found is still reported:
 * as the envelope's {@code result}, or on standard output for people.
 */
public final class Unmet extends Failure {
  private static final long serialVersionUID = 1;

  private final transient Result found;

  public Unmet(String message, String hint, Result found) {
    super(ErrorCode.ASSERTION_FAILED, message, hint);
    this.found = found;
  }

  public Result found() {
    return found;
  }
}
