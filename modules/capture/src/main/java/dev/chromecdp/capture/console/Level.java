package dev.chromecdp.capture.console;

/** How grave a message is. */
public enum Level {
  DEBUG,
  LOG,
  INFO,
  WARN,
  ERROR;

  /** From the type of a console call, or the level of one of the browser's own entries. */
  static Level of(String name) {
    return switch (name) {
      case "debug", "verbose" -> DEBUG;
      case "info" -> INFO;
      case "warning" -> WARN;
      case "error", "assert" -> ERROR;
      default -> LOG;
    };
  }
}
