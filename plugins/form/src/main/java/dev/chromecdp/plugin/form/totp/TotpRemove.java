package dev.chromecdp.plugin.form.totp;

import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import picocli.CommandLine.Command;

@Command(name = "totp rm", header = "Remove a site's secret for one-time codes.")
@Examples("totp rm example.com")
public final class TotpRemove extends TotpVerb {
  @Override
  Result run(Context context, Seeds seeds, Domain domain) {
    seeds.remove(domain);
    return Result.of("removed: " + domain.name(), "removed", domain.name());
  }
}
