package dev.chromecdp.plugin.form.totp;

import dev.chromecdp.core.Audience;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Place;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import picocli.CommandLine.Parameters;

/**
 * A verb on one domain's secret. It is the person's alone, and runs in their own process: a code in
 * an assistant's hands could be typed on any site.
 */
@OnlyFor(Audience.PERSON)
public abstract class TotpVerb implements Verb {
  @Parameters(index = "0", paramLabel = "<domain>", description = "The site, as in example.com.")
  private String domain = "";

  TotpVerb() {}

  abstract Result run(Context context, Seeds seeds, Domain domain);

  @Override
  public Access access() {
    return Access.META;
  }

  @Override
  public Place place() {
    return Place.CALLER;
  }

  @Override
  public boolean administers() {
    return true;
  }

  @Override
  public void validate(Settings settings) {
    var _ = Domain.of(domain);
  }

  @Override
  public Result run(Context context) {
    return run(context, new Seeds(context.environment()), Domain.of(domain));
  }
}
