package dev.chromecdp.plugin.form.totp;

import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import java.time.Instant;
import picocli.CommandLine.Command;

@Command(
    name = "totp code",
    header = "Print a site's current one-time code.",
    description = "fill --totp types it without showing it.")
@Examples("totp code example.com")
public final class TotpCode extends TotpVerb {
  @Override
  Result run(Context context, Seeds seeds, Domain domain) {
    Seed seed = seeds.of(domain);
    Instant now = Instant.now();
    String code = seed.codeAt(now);
    return Result.content(
        code,
        "domain",
        domain.name(),
        "code",
        code,
        "seconds_remaining",
        seed.expiry(now).getEpochSecond() - now.getEpochSecond(),
        "expires_at",
        seed.expiry(now).toString());
  }
}
