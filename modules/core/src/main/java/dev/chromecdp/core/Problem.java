package dev.chromecdp.core;

import java.util.List;

/** One thing that is wrong with what a user wrote. {@code path} begins with {@code $}. */
public record Problem(String path, String message) implements Listed {
  /** The key of a failure's evidence that lists them. */
  public static final String LIST = "validation_errors";

  private static final int MOST = 100;

  /** The usage error that lists them. {@code what} names the whole, as in "the assertion". */
  public static Failure refusal(String what, List<Problem> problems, String hint) {
    return Failure.usage("%s has %s".formatted(what, Text.count(problems.size(), "problem")), hint)
        .with(LIST, problems.stream().limit(MOST).toList());
  }

  @Override
  public String line() {
    return path + ": " + message;
  }
}
