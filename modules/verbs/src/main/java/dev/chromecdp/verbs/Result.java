package dev.chromecdp.verbs;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.chromecdp.capture.Picture;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a verb found or did. As JSON it is the envelope's {@code result}: usually a record, whose
 * components appear in snake_case and are left out when null.
 */
public interface Result {
  /** The form for people and models. */
  String forPeople();

  /** Whether that form is the content itself, such as an outline, and so gets no tick before it. */
  default boolean bare() {
    return false;
  }

  /** Text that goes to standard output ahead of either form. */
  default String preamble() {
    return "";
  }

  /** Pictures for a caller who can look at them. They are no part of the JSON. */
  default List<Picture> images() {
    return List.of();
  }

  /** The same result, with a picture. */
  default Result showing(Picture picture) {
    return new Illustrated(this, List.of(picture));
  }

  /** The same result, with more lines for people and more fields. */
  default Result and(List<String> lines, Map<String, Object> fields) {
    return new Extended(this, lines, fields);
  }

  /** A result that needs no type of its own: its form for people, then keys and values in turn. */
  static Result of(String forPeople, @Nullable Object... keysAndValues) {
    return new Fields(forPeople, false, Json.object(keysAndValues));
  }

  /** As {@link #of}, for content. */
  static Result content(String forPeople, @Nullable Object... keysAndValues) {
    return new Fields(forPeople, true, Json.object(keysAndValues));
  }

  /** For a verb that has printed all that it had to say, and ends with this exit status. */
  static Result printed(int exit) {
    return new Bytes(new byte[0], exit);
  }

  /** A report in another program's format: {@code --json} prints it with no envelope around it. */
  interface Standalone extends Result {
    /** The command's exit status. */
    int exit();
  }

  /** A result as a map. */
  record Fields(String forPeople, boolean bare, @JsonValue Map<String, Object> fields)
      implements Result {}

  /** Bytes that go to standard output in place of an envelope, as with {@code -o -}. */
  final class Bytes implements Result {
    private final byte[] content;
    private final int exit;

    public Bytes(byte[] content) {
      this(content, 0);
    }

    public Bytes(byte[] content, int exit) {
      this.content = content;
      this.exit = exit;
    }

    public int exit() {
      return exit;
    }

    public byte[] content() {
      return content;
    }

    @Override
    public String forPeople() {
      return Text.count(content.length, "byte");
    }
  }
}
