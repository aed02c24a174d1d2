package dev.chromecdp.policy;

import dev.chromecdp.core.Text;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** {@code [scheme://][*.]host[:port]}, which is matched against a parsed origin. */
record OriginPattern(
    String text, @Nullable String scheme, boolean subdomains, String host, @Nullable Integer port) {
  private static final Pattern FORM =
      Pattern.compile(
          "(?:([a-z][a-z0-9+.-]*)://)?(\\*\\.)?(\\[[^]]+]|[^:/*\\s]+)(?::(?:\\*|0*(\\d{1,5})))?/?");

  static OriginPattern parse(String text) {
    Matcher parts = FORM.matcher(Text.lower(text.strip()));
    Optional<String> host =
        parts.matches() ? Origin.canonicalHost(parts.group(3)) : Optional.empty();
    if (host.isEmpty()) {
      throw new IllegalArgumentException(
          Text.mention(text) + " is not of the form [scheme://][*.]host[:port]");
    }
    return new OriginPattern(
        text,
        parts.group(1),
        parts.group(2) != null,
        host.get(),
        parts.group(4) == null ? null : Integer.valueOf(parts.group(4)));
  }

  boolean matches(Origin origin) {
    return fits(origin)
        && (subdomains ? origin.host().endsWith("." + host) : origin.host().equals(host));
  }

  /** In a list of what may never be touched, {@code *.host} takes in the host itself. */
  boolean forbids(Origin origin) {
    return matches(origin) || (fits(origin) && origin.host().equals(host));
  }

  private boolean fits(Origin origin) {
    return (scheme == null || scheme.equals(origin.scheme()))
        && (port == null || port == origin.port());
  }
}
