package dev.chromecdp.verbs.pipeline;

/** The streams of a caller who can be written to while the command runs. */
public interface Live {
  /**
   * Writes to standard output. An empty text only asks whether anyone still reads it. If nobody
   * does, the front end interrupts the command.
   */
  void out(String text);

  /** Writes to standard error, adding no line break. */
  void err(String text);

  /** Puts a question on standard error, and says whether the line that answers it begins with y. */
  default boolean confirm(String question) {
    return false;
  }
}
