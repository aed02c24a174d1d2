package dev.chromecdp.addressing.input;

import dev.chromecdp.core.Text;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Tells a page that reformatted a value from one that changed it. */
public final class Fidelity {
  private static final Pattern AROUND_NUMBERS = Pattern.compile("[\\s\\p{Z}\\p{Sc}%'’]");
  private static final Pattern POINTED =
      Pattern.compile(
          "[-+]?(\\d{1,3}(,\\d{2,3}){0,20},\\d{3}|\\d{1,60}|(?=\\.\\d))(\\.\\d{0,60})?");
  private static final Pattern COMMAED =
      Pattern.compile("[-+]?(\\d{1,3}(\\.\\d{3}){1,20}|\\d{1,60})(,\\d{1,60})?");
  private static final Pattern GROUPED_DIGITS = Pattern.compile("[\\d\\s()./+-]+");
  private static final Pattern SPACING = Pattern.compile("[\\s\\p{Z}\\u200B\\uFEFF]");
  private static final Pattern PUNCTUATION = Pattern.compile("[\\p{P}\\p{Sc}+]");

  private Fidelity() {}

  /**
   * Whether {@code held} is {@code wanted}, but for spacing, case and grouping. Numbers compare by
   * value.
   */
  public static boolean same(String wanted, String held) {
    String a = folded(wanted);
    String b = folded(held);
    if (a.equals(b)) {
      return true;
    }
    List<BigDecimal> meant = readings(wanted);
    List<BigDecimal> shown = readings(held);
    if (!meant.isEmpty()
        && (!shown.isEmpty() || meant.getFirst().signum() < 0 || meant.getFirst().scale() > 0)) {
      return shown.stream().anyMatch(number -> number.compareTo(meant.getFirst()) == 0);
    }
    String letters = PUNCTUATION.matcher(a).replaceAll("");
    // A page may add punctuation. It may drop only what groups: dashes, or the marks between
    // digits.
    return !letters.isEmpty()
        && letters.equals(PUNCTUATION.matcher(b).replaceAll(""))
        && (GROUPED_DIGITS.matcher(a).matches() || isSubsequence(a.replace("-", ""), b));
  }

  private static String folded(String text) {
    return Text.lower(
        Normalizer.normalize(SPACING.matcher(text).replaceAll(""), Normalizer.Form.NFC));
  }

  /** The numbers that a text could be: with a decimal point first, then with a decimal comma. */
  private static List<BigDecimal> readings(String text) {
    String digits = AROUND_NUMBERS.matcher(text).replaceAll("").replace('−', '-');
    List<BigDecimal> numbers = new ArrayList<>();
    if (POINTED.matcher(digits).matches()) {
      numbers.add(new BigDecimal(digits.replace(",", "")));
    }
    if (COMMAED.matcher(digits).matches()) {
      numbers.add(new BigDecimal(digits.replace(".", "").replace(',', '.')));
    }
    return numbers;
  }

  private static boolean isSubsequence(String part, String whole) {
    int found = 0;
    for (int i = 0; i < whole.length() && found < part.length(); i++) {
      found += whole.charAt(i) == part.charAt(found) ? 1 : 0;
    }
    return found == part.length();
  }
}
