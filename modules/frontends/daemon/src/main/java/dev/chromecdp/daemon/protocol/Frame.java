package dev.chromecdp.daemon.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.ProtocolException;
import java.util.List;

/** One field of the daemon's answer. Its first letter tells its kind. */
sealed interface Frame {
  /** Means nothing. It carries the acknowledgement that a caller's next write is waiting for. */
  record Nudge() implements Frame {}

  /** Text for standard error. */
  record Note(String text) implements Frame {}

  /**
   * Asks for a line of standard input. The caller answers with a field: a plus and the line, or
   * nothing at the end of its input.
   */
  record Input() implements Frame {}

  /**
   * Text for standard output, from a command that streams. It may be empty. On the wire its length
   * comes first, in a field of its own, which lets bash read more than a byte at a time.
   */
  record Streamed(String text) implements Frame {}

  /**
   * The command has ended, and the rest of the stream is its standard output.
   *
   * @param brief whether that is text short enough for bash to copy without starting {@code cat}
   */
  record Exit(int status, boolean brief) implements Frame {}

  /** How far the work has got. The launcher is never sent one. */
  record Progress(String text) implements Frame {}

  /** A question for an MCP client's model, in JSON. It is answered as {@link Input} is. */
  record Question(String json) implements Frame {}

  /** The command has not run, and must run in the caller's own process. */
  record Handover() implements Frame {}

  default byte[] encode() {
    return Fields.encode(
        switch (this) {
          case Nudge _ -> List.of("");
          case Note note -> List.of("e" + note.text());
          case Progress progress -> List.of("p" + progress.text());
          case Input _ -> List.of("i");
          case Question question -> List.of("q" + question.json());
          case Streamed(String text) -> List.of("o" + text.getBytes(UTF_8).length, text);
          case Exit exit -> List.of((exit.brief() ? "t" : "b") + exit.status());
          case Handover _ -> List.of("h");
        });
  }

  static Frame read(Fields fields) throws IOException {
    String field = fields.next();
    if (field.isEmpty()) {
      return new Nudge();
    }
    String content = field.substring(1);
    return switch (field.charAt(0)) {
      case 'e' -> new Note(content);
      case 'p' -> new Progress(content);
      case 'i' -> new Input();
      case 'q' -> new Question(content);
      case 'o' -> new Streamed(fields.next());
      case 't', 'b' -> new Exit(Fields.number(content), field.charAt(0) == 't');
      case 'h' -> new Handover();
      default -> throw new ProtocolException("unknown frame");
    };
  }
}
