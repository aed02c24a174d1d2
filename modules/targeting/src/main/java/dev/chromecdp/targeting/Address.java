package dev.chromecdp.targeting;

import dev.chromecdp.core.Environment;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import java.nio.file.Files;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Addresses as people type them. */
public final class Address {
  private static final Pattern SCHEME =
      Pattern.compile("[A-Za-z][A-Za-z0-9+.-]*:(?!\\d+(?:[/?#]|$))");
  private static final Pattern HOST =
      Pattern.compile("(\\[[0-9A-Fa-f:.]+]|[^\\s/?#:\\[\\]]+)(:\\d+)?(?:[/?#]|$)");
  private static final Pattern LOCAL =
      Pattern.compile("[^.]+|.*\\.(localhost|local|test)|[0-9.]+|\\[.*");

  private Address() {}

  /**
   * A whole URL. A bare host gets {@code https}, or {@code http} if it is local or has a port. A
   * path, or the name of an HTML file that exists, gets {@code file}.
   */
  public static String complete(String typed, Environment environment) {
    // Chrome drops these characters wherever they stand, so the policy must judge what is left.
    String text = typed.replaceAll("[\t\n\r]", "").trim();
    if (SCHEME.matcher(text).lookingAt()) {
      return text;
    }
    if (text.matches("(\\.{0,2}|~)/.*")
        || (text.matches(".*\\.html?") && Files.exists(environment.locate(text)))) {
      return environment.locate(text).normalize().toUri().toString();
    }
    Matcher host = HOST.matcher(text);
    if (!host.lookingAt()) {
      throw Failure.usage(
          Text.mention(typed) + " is not an address",
          "give one such as https://example.com/, example.com or ./page.html");
    }
    boolean plain = LOCAL.matcher(Text.lower(host.group(1))).matches() || host.group(2) != null;
    return (plain && !":443".equals(host.group(2)) ? "http://" : "https://") + text;
  }

  /** Whether going to the address runs it as a script in the page that the tab is at. */
  public static boolean isScript(String typed) {
    return Text.lower(typed.replaceAll("[\t\n\r]", "").trim()).startsWith("javascript:");
  }
}
