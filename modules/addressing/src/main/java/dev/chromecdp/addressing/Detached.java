package dev.chromecdp.addressing;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.transport.CdpError;

/** An element has left its document. {@link Page#until} tries again, unless input has been sent. */
public final class Detached extends Failure {
  private static final long serialVersionUID = 1;

  Detached() {
    super(ErrorCode.TARGET_TIMEOUT, "the page removed the element", Obstacle.Kind.DETACHED.hint());
    with("detached", true);
  }

  /** Whether a failure only says that an element, or its document, is no longer there. */
  public static boolean explains(Failure failure) {
    return failure instanceof Detached || CdpError.documentGone(failure);
  }
}
