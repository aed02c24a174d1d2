package dev.chromecdp.plugin.recipes;

import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The {@code {{name}}} marks in a recipe's text. */
final class Placeholders {
  static final String NAME = "[\\p{L}_][\\p{L}\\p{N}_.-]*";

  private static final Pattern MARK = Pattern.compile("\\{\\{ *(" + NAME + ") *}}");

  private Placeholders() {}

  static Stream<String> in(String text) {
    return MARK.matcher(text).results().map(mark -> mark.group(1));
  }

  static String of(String name) {
    return "{{" + name + "}}";
  }

  /** Fills each in once: what a value holds is never looked at. */
  static String fill(String text, Map<String, String> values) {
    return MARK.matcher(text)
        .replaceAll(
            mark -> Matcher.quoteReplacement(Objects.requireNonNull(values.get(mark.group(1)))));
  }
}
