package dev.chromecdp.plugin.observe;

import static java.util.Objects.requireNonNull;

import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Values;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A sheet's margins in inches. */
record Margins(double top, double right, double bottom, double left) {
  private static final Pattern LENGTH = Pattern.compile("([\\d.]+) ?(in|cm|mm|px|pt|)");
  private static final Map<String, Double> IN_AN_INCH =
      Map.of("", 1.0, "in", 1.0, "cm", 2.54, "mm", 25.4, "px", 96.0, "pt", 72.0);

  /** Reads one length or four, or throws IllegalArgumentException. */
  static Margins parse(String text) {
    double[] sides = Stream.of(text.split(",", -1)).mapToDouble(Margins::inches).toArray();
    return switch (sides.length) {
      case 1 -> new Margins(sides[0], sides[0], sides[0], sides[0]);
      case 4 -> new Margins(sides[0], sides[1], sides[2], sides[3]);
      default ->
          throw new IllegalArgumentException("expected one length, or top,right,bottom,left");
    };
  }

  private static double inches(String text) {
    Matcher length = LENGTH.matcher(Text.lower(text.strip()));
    if (!length.matches()) {
      throw new IllegalArgumentException(
          "expected a length of 0 or more in in, cm, mm, px or pt, such as 1cm");
    }
    return Values.number(length.group(1)) / requireNonNull(IN_AN_INCH.get(length.group(2)));
  }
}
