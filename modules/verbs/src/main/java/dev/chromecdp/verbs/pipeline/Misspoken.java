package dev.chromecdp.verbs.pipeline;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;

/** A command line that could not be read as any command, so its envelope names none. */
final class Misspoken extends Failure {
  private static final long serialVersionUID = 1;

  Misspoken(String message, String hint) {
    super(ErrorCode.USAGE, message, hint);
  }
}
