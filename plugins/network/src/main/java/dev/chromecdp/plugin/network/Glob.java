package dev.chromecdp.plugin.network;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;

/** A pattern for a whole URL, in any case: {@code *} is any run of characters, {@code ?} one. */
record Glob(String text) {
  private static final int LONGEST = 2000;

  Glob {
    if (text.isBlank() || text.length() > LONGEST) {
      throw Failure.usage(
          "a pattern has 1 to %d characters".formatted(LONGEST), "give one such as '*/api/*'");
    }
    if (!text.matches("(?s)[*?].*|[a-zA-Z]+[:*?].*")) {
      throw Failure.usage(
          "%s could match no URL: a pattern covers the whole of one".formatted(Text.mention(text)),
          "put * before it and after it, as in '*/api/*'");
    }
  }

  /** Only the last star is ever retried, so no pattern can take exponential time. */
  boolean matches(String url) {
    int inText = 0;
    int inUrl = 0;
    int afterStar = -1;
    int starEnd = 0;
    while (inUrl < url.length()) {
      if (text.startsWith("*", inText)) {
        afterStar = ++inText;
        starEnd = inUrl;
      } else if (text.startsWith("?", inText) || text.regionMatches(true, inText, url, inUrl, 1)) {
        inText++;
        inUrl++;
      } else if (afterStar >= 0) {
        inText = afterStar;
        inUrl = ++starEnd;
      } else {
        return false;
      }
    }
    return text.substring(inText).chars().allMatch(c -> c == '*');
  }
}
