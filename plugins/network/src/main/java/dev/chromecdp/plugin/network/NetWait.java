package dev.chromecdp.plugin.network;

import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.targeting.rights.Need;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.RequestFlags;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "net wait",
    header = "Wait until a request is complete, as wait --request does.",
    description = "One that is complete already counts, so run net --clear before you act.",
    sortOptions = false)
@Examples({"net wait --url /api/save --status 2xx", "net wait --failed --since 5s"})
public final class NetWait implements Verb {
  @Option(names = "--url", paramLabel = "<s>", description = "A part of the URL, or re:<regex>.")
  private String url = "";

  @Mixin private final RequestFlags flags = new RequestFlags();

  @Override
  public Access access() {
    return Access.READ;
  }

  @Override
  public Need need(Need usual) {
    return flags.need(usual);
  }

  @Override
  public void validate(Settings settings) {
    flags.validateWait(url);
  }

  @Override
  public Result run(Context context) {
    return flags.await(context, url);
  }
}
