package dev.chromecdp.core;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;

/** A user's regular expression, in RE2 syntax. Matching takes linear time, whatever the pattern. */
public final class Regex {
  private static final int LONGEST = 2000;

  private final Pattern pattern;

  private Regex(Pattern pattern) {
    this.pattern = pattern;
  }

  /** Compiles the expression, or fails with a usage error. */
  public static Regex of(String source) {
    if (source.length() > LONGEST) {
      throw Failure.usage("a regex may have at most " + LONGEST + " characters", "shorten it");
    }
    try {
      return new Regex(Pattern.compile(source));
    } catch (PatternSyntaxException e) {
      throw Failure.usage(
          "%s is not a valid regex: %s".formatted(Text.mention(source), e.getDescription()),
          "use RE2 syntax, which has no look-around or back-references; escape ( [ . with \\");
    }
  }

  /** The expression, or if it is none, one that finds it as it is written. */
  public static Regex orSubstring(String source) {
    try {
      return of(source);
    } catch (Failure _) {
      return new Regex(Pattern.compile(Pattern.quote(source)));
    }
  }

  /** Its source. */
  @Override
  public String toString() {
    return pattern.pattern();
  }

  public boolean foundIn(String text) {
    return pattern.matcher(text).find();
  }
}
