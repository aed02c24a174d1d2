package dev.chromecdp.capture.net;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The statuses from one to another, or all but those. */
public record StatusRange(int least, int most, boolean negated) {
  private static final Pattern FORM =
      Pattern.compile("(?i)(!=?)?(?:([1-5])xx|(>=|<=|>|<|=)?([1-9]\\d\\d))");

  /** Reads {@code 200}, {@code 2xx}, {@code >=400} or {@code !2xx}, or fails with a usage error. */
  public static StatusRange parse(String text) {
    Matcher parts = FORM.matcher(text.strip());
    if (!parts.matches()) {
      throw Failure.usage(
          "--status cannot be " + Text.mention(text), "write it as 200, 2xx, '>=400' or '!2xx'");
    }
    boolean negated = parts.group(1) != null;
    if (parts.group(2) != null) {
      int hundreds = Integer.parseInt(parts.group(2)) * 100;
      return new StatusRange(hundreds, hundreds + 99, negated);
    }
    int status = Integer.parseInt(parts.group(4));
    return switch (parts.group(3)) {
      case ">=" -> new StatusRange(status, 999, negated);
      case ">" -> new StatusRange(status + 1, 999, negated);
      case "<=" -> new StatusRange(0, status, negated);
      case "<" -> new StatusRange(0, status - 1, negated);
      case null, default -> new StatusRange(status, status, negated);
    };
  }

  public boolean contains(int status) {
    return (status >= least && status <= most) != negated;
  }
}
