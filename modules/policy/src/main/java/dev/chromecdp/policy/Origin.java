package dev.chromecdp.policy;

import dev.chromecdp.core.Text;
import java.net.IDN;
import java.net.InetAddress;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The site whose content a URL serves. */
public record Origin(String scheme, String host, int port) {
  private static final Pattern IGNORED = Pattern.compile("[\t\n\r]");
  private static final Pattern WRAPPERS = Pattern.compile("^((view-source|blob|filesystem):)+");
  private static final Pattern AUTHORITY =
      Pattern.compile(
          "([a-z][a-z0-9+.-]*)://(?:[^/?#]*@)?(\\[[0-9a-f:]+]|[^/?#:@\\[\\]]+)(?::0*(\\d{0,5}))?(?:[/?#].*)?",
          Pattern.DOTALL);
  private static final Pattern HOST = Pattern.compile("[a-z0-9_-]++(\\.[a-z0-9_-]++)*+");
  private static final Pattern ENDS_IN_NUMBER = Pattern.compile("(.*\\.)?(\\d+|0x[0-9a-f]*)");
  private static final Pattern PLAIN_ADDRESS =
      Pattern.compile("((0|[1-9]\\d{0,2})\\.){3}(0|[1-9]\\d{0,2})");

  /** The origin, or nothing if the URL has none or Chrome might read another one into it. */
  public static Optional<Origin> of(String url) {
    String plain = IGNORED.matcher(Text.lower(url).trim()).replaceAll("").replace('\\', '/');
    Matcher parts = AUTHORITY.matcher(WRAPPERS.matcher(plain).replaceFirst(""));
    if (!parts.matches()
        || Set.of("file", "javascript", "data", "about").contains(parts.group(1))) {
      return Optional.empty();
    }
    String scheme = parts.group(1);
    String port = parts.group(3);
    boolean zero = port != null && port.isEmpty() && plain.contains(parts.group(2) + ":0");
    return canonicalHost(parts.group(2))
        .map(
            host ->
                new Origin(
                    scheme,
                    host,
                    zero
                        ? 0
                        : port == null || port.isEmpty()
                            ? usualPort(scheme)
                            : Integer.parseInt(port)));
  }

  /** The host as Chrome spells it, if that is certain. */
  static Optional<String> canonicalHost(String typed) {
    try {
      if (typed.startsWith("[")) {
        return Optional.of("[" + InetAddress.ofLiteral(typed).getHostAddress() + "]");
      }
      // Chrome's edition of IDNA keeps these four characters, and Java's replaces them.
      if (typed.chars().anyMatch(c -> "ßς\u200C\u200D".indexOf(c) >= 0)) {
        return Optional.empty();
      }
      return Optional.of(IDN.toASCII(typed).replaceFirst("\\.$", ""))
          .filter(host -> HOST.matcher(host).matches())
          .filter(
              host ->
                  !ENDS_IN_NUMBER.matcher(host).matches() || PLAIN_ADDRESS.matcher(host).matches());
    } catch (IllegalArgumentException _) {
      return Optional.empty();
    }
  }

  /** Whether a cookie of this domain is sent to a host. A leading dot takes in the subdomains. */
  public static boolean cookieReaches(String domain, String host) {
    return domain.startsWith(".") ? ("." + host).endsWith(domain) : host.equals(domain);
  }

  /** The host, with the port if it is not the scheme's usual one. */
  public String authority() {
    return port == usualPort(scheme) ? host : host + ":" + port;
  }

  @Override
  public String toString() {
    return scheme + "://" + authority();
  }

  private static int usualPort(String scheme) {
    return switch (scheme) {
      case "http", "ws" -> 80;
      case "https", "wss" -> 443;
      default -> -1;
    };
  }
}
