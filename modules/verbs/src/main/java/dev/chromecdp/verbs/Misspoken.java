package dev.chromecdp.verbs;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;

/**
 * A command line that could not be read as any command, as with too few arguments, so its envelope
 * names none.
 */
public final class Misspoken extends Failure {
  private static final long serialVersionUID = 1;

  public Misspoken(String message, String hint) {
    super(ErrorCode.USAGE, message, hint);
  }
}
