package dev.chromecdp.capture.console;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.chromecdp.core.Text;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a page said, redacted and cut to size.
 *
 * @param url the script that said it, or the resource that it is about
 * @param line counted from 1
 * @param truncated true if the text or the stack was cut, and otherwise null
 * @param origins those of the documents that may have said it, of which there is at least one
 * @param key names an exception that the page may yet handle
 */
public record Message(
    Level level,
    Source source,
    String text,
    Instant ts,
    @Nullable String stack,
    @Nullable String url,
    @Nullable Integer line,
    @Nullable Boolean truncated,
    @JsonIgnore List<String> origins,
    @JsonIgnore @Nullable Object key) {

  /** A call of {@code console}, an exception that nothing caught, or the browser's own remark. */
  public enum Source {
    CONSOLE,
    EXCEPTION,
    LOG
  }

  /** Later lines are indented, so that a page cannot make one pass for another message. */
  public String forPeople() {
    boolean needsPlace = source == Source.LOG || (level == Level.ERROR && stack == null);
    String place = url == null || !needsPlace ? "" : " (%s%s)".formatted(url, lineSuffix());
    String whole = text + (text.contains("\n    at ") ? "" : place);
    return "%-5s %s".formatted(Text.lower(level.name()), whole.replace("\n", "\n  "))
        + (truncated == null ? "" : " [cut]")
        + (stack == null ? "" : "\n  " + stack.replace("\n", "\n  "));
  }

  private String lineSuffix() {
    return line == null ? "" : ":" + line;
  }
}
