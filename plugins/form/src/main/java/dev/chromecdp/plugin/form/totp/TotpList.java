package dev.chromecdp.plugin.form.totp;

import static java.util.stream.Collectors.joining;

import dev.chromecdp.core.Audience;
import dev.chromecdp.core.Text;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Place;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

@Command(name = "totp list", header = "List the sites that have a secret for one-time codes.")
@Examples("totp list")
@OnlyFor(Audience.LOCAL)
public final class TotpList implements Verb {
  record Stored(String domain, @Nullable String issuer, String addedAt) {
    String line() {
      return "%s  %s%s"
          .formatted(domain, addedAt, issuer == null ? "" : "  " + Text.mention(issuer));
    }
  }

  @Override
  public Access access() {
    return Access.META;
  }

  @Override
  public Place place() {
    return Place.ANYWHERE;
  }

  @Override
  public boolean readOnly() {
    return true;
  }

  @Override
  public Result run(Context context) {
    List<Stored> all =
        new Seeds(context.environment())
            .all().stream()
                .map(entry -> new Stored(entry.domain(), entry.issuer(), entry.addedAt()))
                .toList();
    return Result.content(
        all.isEmpty() ? "(no secrets)" : all.stream().map(Stored::line).collect(joining("\n")),
        "domains",
        all);
  }
}
