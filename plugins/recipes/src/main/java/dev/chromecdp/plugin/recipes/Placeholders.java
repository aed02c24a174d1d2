package dev.chromecdp.plugin.recipes;

import dev.chromecdp.core.Failure;
import java.util.LinkedHashMap;
import java.util.List;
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
    return !text.contains("{{")
        ? text
        : MARK.matcher(text)
            .replaceAll(
                mark ->
                    Matcher.quoteReplacement(Objects.requireNonNull(values.get(mark.group(1)))));
  }

  /** The values that a repeated flag gives as {@code name=value}. */
  static Map<String, String> given(String flag, List<String> pairs) {
    Map<String, String> given = new LinkedHashMap<>();
    for (String pair : pairs) {
      String[] parts = pair.split("=", 2);
      if (parts.length < 2) {
        throw Failure.usage(
            flag + " needs a name, a = and a value", "write it like " + flag + " week=2027-01-04");
      }
      given.put(parts[0].strip(), parts[1]);
    }
    return given;
  }
}
