package dev.chromecdp.plugin.observe;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the size of a file. */
final class Sizes {
  private static final Pattern SIZE =
      Pattern.compile("(\\d{1,12}(?:\\.\\d+)?) ?(?:([kmg])(i?))?b?");

  private Sizes() {}

  /** A kB is 1000 bytes and a KiB 1024, so a file within the size is so by either reckoning. */
  static long parse(String text) {
    Matcher size = SIZE.matcher(Text.lower(text.strip()));
    long bytes = 0;
    if (size.matches()) {
      int power = size.group(2) == null ? 0 : "kmg".indexOf(size.group(2)) + 1;
      double unit = Math.pow("i".equals(size.group(3)) ? 1024 : 1000, power);
      bytes = Math.round(Double.parseDouble(size.group(1)) * unit);
    }
    if (bytes < 1) {
      throw Failure.usage(
          "--max-size cannot be " + Text.mention(text),
          "give a size such as 2MB, 500KB or 1500000");
    }
    return bytes;
  }
}
