package dev.chromecdp.plugin.form.totp;

import dev.chromecdp.core.Failure;
import dev.chromecdp.policy.Origin;
import java.util.Locale;
import java.util.Optional;

/** The site that a secret belongs to, spelled as Chrome spells a host. */
public record Domain(String name) {
  /** From a host, or from an address that was pasted in its place. */
  public static Domain of(String typed) {
    String text = typed.strip();
    return Origin.of(text.contains("://") ? text : "https://" + text)
        .filter(origin -> origin.scheme().startsWith("http") && !text.contains("@"))
        .map(origin -> new Domain(origin.host()))
        .orElseThrow(
            // What was typed may be the secret.
            () -> Failure.usage("that is not a domain", "give the site's host, as in example.com"));
  }

  /** Whether the origin is on this host, or on one under it. */
  public boolean holds(String origin) {
    return Origin.of(origin)
        .filter(site -> site.scheme().startsWith("http"))
        .map(Origin::host)
        .filter(host -> host.equals(name) || (name.contains(".") && host.endsWith("." + name)))
        .isPresent();
  }

  /** A hyphen is doubled, or login-bank.com would get the codes of login.bank.com. */
  Optional<String> variable() {
    return Optional.of(name)
        .filter(host -> !host.contains("_"))
        .map(host -> host.replace("-", "__").replaceAll("\\W", "_").toUpperCase(Locale.ROOT))
        .map("CHROME_CDP_TOTP_"::concat);
  }
}
