package dev.chromecdp.verbs.pipeline;

import java.util.Optional;
import java.util.function.Consumer;

/** The streams of a caller who can be written to and read from while the command runs. */
public interface Live {
  /**
   * Writes to standard output. An empty text only asks whether anyone still reads it, and says that
   * Ctrl-C is how this command is meant to end. If nobody reads, the front end interrupts the
   * command.
   */
  void out(String text);

  /** A caller who has no input and hears only standard error. */
  static Live erring(Consumer<String> err) {
    return new Live() {
      @Override
      public void out(String text) {}

      @Override
      public void err(String text) {
        err.accept(text);
      }
    };
  }

  /** Writes to standard error, adding no line break. */
  void err(String text);

  /** Hears how far the work has got, if the caller is an assistant. */
  default void progress(String line) {}

  /**
   * Is given a way to stop the command and still hear how it ended, for a caller who may want that.
   */
  default void stoppableBy(Runnable stop) {}

  /** Asks on the terminal for a line that is not echoed. Nothing if that cannot be done. */
  default Optional<String> readUnseen(String prompt) {
    return Optional.empty();
  }

  /** What the caller's model answers, if it does so in time. */
  default Optional<String> sample(Sampling sampling) {
    return Optional.empty();
  }

  /** Waits for the next line of standard input, which is read no further. Nothing at its end. */
  default Optional<String> readLine() {
    return Optional.empty();
  }
}
