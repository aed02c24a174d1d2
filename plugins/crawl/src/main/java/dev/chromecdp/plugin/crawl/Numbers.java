package dev.chromecdp.plugin.crawl;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Numbers as pages write them: {@code $1,299.00}, {@code 1.299,00 €}, {@code 1.2k stars}. */
final class Numbers {
  private static final Pattern NUMBER =
      Pattern.compile(
          "((?<![\\p{L}\\d])[-−]\\p{Sc}?)?"
              + "((?:\\d++|(?<![\\p{L}.])(?=\\.\\d))(?:[.,]\\d++|['’ \u00A0\u202F]\\d{3}(?!\\d))*+)"
              + "([kKM](?!\\p{L}))?");
  private static final int LONGEST = 60;

  private Numbers() {}

  /**
   * The first number in the text.
   *
   * @param decimal the page's decimal mark, which settles only cases such as {@code 1,299}
   */
  static Optional<BigDecimal> first(String text, char decimal) {
    Matcher found = NUMBER.matcher(text);
    if (!found.find() || found.group(2).length() > LONGEST) {
      return Optional.empty();
    }
    String digits = found.group(2).replaceAll("[^\\d.,]", "");
    int last = Math.max(digits.lastIndexOf('.'), digits.lastIndexOf(','));
    boolean fraction = last >= 0 && isDecimalMark(digits, last, decimal);
    String whole = fraction ? digits.substring(0, last) : digits;
    if (!whole.matches("\\d*|\\d{1,3}([.,]\\d{2,3})*[.,]\\d{3}")) {
      return Optional.empty(); // A date or a version.
    }
    BigDecimal value =
        new BigDecimal(
                whole.replaceAll("[.,]", "") + (fraction ? "." + digits.substring(last + 1) : ""))
            .movePointRight(found.group(3) == null ? 0 : found.group(3).equals("M") ? 6 : 3)
            .stripTrailingZeros();
    value = value.setScale(Math.max(0, value.scale()));
    return Optional.of(found.group(1) == null ? value : value.negate());
  }

  private static boolean isDecimalMark(String digits, int at, char decimal) {
    char mark = digits.charAt(at);
    boolean couldGroup =
        digits.length() - at == 4 && digits.substring(0, at).matches("[1-9]\\d{0,2}");
    return digits.indexOf(mark) == at && (!couldGroup || mark == decimal);
  }
}
