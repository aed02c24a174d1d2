package dev.chromecdp.core;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The one way in which a command fails: a code, a message that names the cause, a hint that names
 * the next step, and evidence. It stays data from the throw to the exit status.
 */
public class Failure extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final ErrorCode code;
  private final String hint;
  private final transient Map<String, Object> evidence = new LinkedHashMap<>();

  public Failure(ErrorCode code, String message, String hint) {
    super(message, null, true, false);
    this.code = code;
    this.hint = hint;
  }

  public static Failure usage(String message, String hint) {
    return new Failure(ErrorCode.USAGE, message, hint);
  }

  /** A local file that could not be read or written. {@code verb} is what was tried: "write". */
  public static Failure file(String verb, Path path, IOException cause) {
    String reason =
        switch (cause) {
          case NoSuchFileException _ -> "no such file or folder";
          case AccessDeniedException _ -> "permission denied";
          case FileAlreadyExistsException _ -> "a file of that name is in the way";
          case FileSystemException e when e.getReason() != null -> e.getReason();
          default -> String.valueOf(cause.getMessage());
        };
    return new Failure(
        ErrorCode.GENERIC,
        "cannot %s %s: %s".formatted(verb, path, reason),
        "check the path and its permissions");
  }

  /** Adds a field to the {@code error} object. */
  public Failure with(String key, Object value) {
    evidence.put(key, value);
    return this;
  }

  /** The message, the evidence that makes a list, and the hint, on a line each. */
  public String forPeople() {
    StringBuilder text = new StringBuilder(getMessage());
    for (Object value : evidence.values()) {
      if (value instanceof List<?> items) {
        items.stream()
            .filter(Listed.class::isInstance)
            .forEach(item -> text.append("\n  ").append(((Listed) item).line()));
      }
    }
    return text.append("\n  hint: ").append(hint).toString();
  }

  /** The same failure as an object of its own, for one that several commands report. */
  public Failure copy() {
    Failure copy = new Failure(code, getMessage(), hint);
    copy.evidence.putAll(evidence);
    return copy;
  }

  public ErrorCode code() {
    return code;
  }

  public String hint() {
    return hint;
  }

  public Map<String, Object> evidence() {
    return Collections.unmodifiableMap(evidence);
  }

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }
}
