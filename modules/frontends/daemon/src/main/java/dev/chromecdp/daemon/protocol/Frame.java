package dev.chromecdp.daemon.protocol;

import java.net.ProtocolException;
import java.util.List;

/** One field of the daemon's answer. Its first letter tells its kind. */
sealed interface Frame {
  /** Means nothing. It carries the acknowledgement that a caller's next write is waiting for. */
  record Nudge() implements Frame {}

  /** Text for standard error. */
  record Note(String text) implements Frame {}

  /** A question for the person. The caller answers with one byte, {@code y} or {@code n}. */
  record Question(String text) implements Frame {}

  /** Text for standard output, from a command that streams. It may be empty. */
  record Streamed(String text) implements Frame {}

  /**
   * The command has ended, and the rest of the stream is its standard output.
   *
   * @param brief whether that is text short enough for bash to copy without starting {@code cat}
   */
  record Exit(int status, boolean brief) implements Frame {}

  /** The command has not run, and must run in the caller's own process. */
  record Handover() implements Frame {}

  default byte[] encode() {
    return Fields.encode(
        List.of(
            switch (this) {
              case Nudge _ -> "";
              case Note note -> "e" + note.text();
              case Question question -> "q" + question.text();
              case Streamed streamed -> "o" + streamed.text();
              case Exit exit -> (exit.brief() ? "t" : "b") + exit.status();
              case Handover _ -> "h";
            }));
  }

  static Frame parse(String field) throws ProtocolException {
    if (field.isEmpty()) {
      return new Nudge();
    }
    String content = field.substring(1);
    return switch (field.charAt(0)) {
      case 'e' -> new Note(content);
      case 'q' -> new Question(content);
      case 'o' -> new Streamed(content);
      case 't', 'b' -> new Exit(Fields.number(content), field.charAt(0) == 't');
      case 'h' -> new Handover();
      default -> throw new ProtocolException("unknown frame");
    };
  }
}
