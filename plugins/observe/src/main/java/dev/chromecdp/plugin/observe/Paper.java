package dev.chromecdp.plugin.observe;

import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Values;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A sheet's size in inches. */
record Paper(double width, double height) {
  private static final Pattern SIZE = Pattern.compile("([\\d.]+) ?x ?([\\d.]+)(?:in)?");

  /** The sides of A0 to A6 in millimetres: each sheet's width is the next one's height. */
  private static final List<Integer> A_SIDES = List.of(1189, 841, 594, 420, 297, 210, 148, 105);

  /** Reads a name or {@code WxH}, or throws IllegalArgumentException. */
  static Paper parse(String text) {
    String name = Text.lower(text.strip());
    if (name.matches("a[0-6]")) {
      int number = name.charAt(1) - '0';
      return new Paper(A_SIDES.get(number + 1) / 25.4, A_SIDES.get(number) / 25.4);
    }
    return switch (name) {
      case "letter" -> new Paper(8.5, 11);
      case "legal" -> new Paper(8.5, 14);
      case "tabloid" -> new Paper(11, 17);
      case "ledger" -> new Paper(17, 11);
      default -> measured(name);
    };
  }

  private static Paper measured(String text) {
    Matcher size = SIZE.matcher(text);
    if (!size.matches()) {
      throw new IllegalArgumentException(
          "expected letter, legal, tabloid, ledger, a0 to a6, or WxH in inches, such as 4x6");
    }
    Paper paper = new Paper(Values.number(size.group(1)), Values.number(size.group(2)));
    if (Math.min(paper.width, paper.height) < 0.1 || Math.max(paper.width, paper.height) > 200) {
      throw new IllegalArgumentException("expected sides of 0.1 to 200 inches");
    }
    return paper;
  }
}
