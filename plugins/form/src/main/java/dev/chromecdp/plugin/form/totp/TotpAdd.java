package dev.chromecdp.plugin.form.totp;

import dev.chromecdp.core.Failure;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import picocli.CommandLine.Command;

@Command(
    name = "totp add",
    header = "Store the secret that a site's one-time codes are made from.",
    description =
        "It is read from standard input, as base32 or an otpauth:// URI, and is not echoed on a"
            + " terminal. It replaces any that the domain had.")
@Examples("totp add example.com")
public final class TotpAdd extends TotpVerb {
  @Override
  Result run(Context context, Seeds seeds, Domain domain) {
    String secret =
        context
            .readSecret("Secret for %s: ".formatted(domain.name()))
            .orElseThrow(
                () ->
                    Failure.usage(
                        "there is no secret on standard input",
                        "pipe it in, or run this with input and output on a terminal to be asked"));
    boolean replaced = seeds.add(domain, Seed.parse(secret));
    return Result.of(
        (replaced ? "replaced: " : "added: ") + domain.name(),
        "domain",
        domain.name(),
        "replaced",
        replaced);
  }
}
