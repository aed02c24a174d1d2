package dev.chromecdp.plugin.observe;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Some pages of a document, as Chrome takes them: "" is all. */
record PageRanges(String text) {
  private static final Pattern RANGE = Pattern.compile("(\\d{1,9})|(\\d{0,9}) ?- ?(\\d{0,9})");

  /** Reads {@code 1-3,5,8-}, or throws IllegalArgumentException. */
  static PageRanges parse(String text) {
    return new PageRanges(
        text.strip().equalsIgnoreCase("all")
            ? ""
            : Stream.of(text.split(",", -1)).map(PageRanges::range).collect(joining(",")));
  }

  private static String range(String text) {
    Matcher range = RANGE.matcher(text.strip());
    if (range.matches() && !text.strip().equals("-")) {
      String from = requireNonNullElse(range.group(1), range.group(2));
      String to = requireNonNullElse(range.group(1), range.group(3));
      int first = from.isEmpty() ? 1 : Integer.parseInt(from);
      if (first >= 1 && (to.isEmpty() || Integer.parseInt(to) >= first)) {
        return first + "-" + (to.isEmpty() ? "" : Integer.parseInt(to));
      }
    }
    throw new IllegalArgumentException("expected pages from 1 and rising ranges, such as 1-3,5");
  }
}
