package dev.chromecdp.policy;

import dev.chromecdp.core.Text;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What can be told of an address without any rule. */
public final class Addresses {
  private static final Pattern BROWSERS_OWN =
      Pattern.compile(
          "(?is)(view-source:)*(?!about:(blank|srcdoc)|chrome-error:)"
              + "(about|chrome[a-z-]*|devtools|edge|brave|vivaldi|opera):.*");

  private static final Pattern EMPTY_PAGE =
      Pattern.compile("(?s)(about:(?:blank|srcdoc))([?#].*)?");
  private static final Pattern SCHEME = Pattern.compile("^[a-z][a-z0-9+.-]{0,30}:");

  private Addresses() {}

  /** Whether it is anything but one of the browser's own pages, such as its history. */
  public static boolean isWebPage(String url) {
    return !BROWSERS_OWN.matcher(url.strip()).matches();
  }

  /** What may be shown of an address that the policy does not reveal. */
  public static String bareOrigin(String url) {
    return Origin.of(url).map(Origin::toString).orElseGet(() -> kindOf(url));
  }

  /** An address with no origin is all content or path, unless it is an empty page's. */
  static String kindOf(String url) {
    Matcher empty = EMPTY_PAGE.matcher(Text.lower(url.trim()));
    return empty.matches() ? empty.group(1) : scheme(url) + "(hidden)";
  }

  /** With its colon, or "". */
  static String scheme(String url) {
    Matcher scheme = SCHEME.matcher(Text.lower(url.trim()));
    return scheme.find() ? scheme.group() : "";
  }
}
