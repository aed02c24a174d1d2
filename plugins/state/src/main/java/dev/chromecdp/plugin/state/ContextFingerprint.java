package dev.chromecdp.plugin.state;

import dev.chromecdp.policy.Access;
import dev.chromecdp.targeting.rights.GrantLevel;
import dev.chromecdp.targeting.rights.Need;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Place;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "context fingerprint",
    header = "Hash the shape of a signed-in state, with none of its values.",
    description = "It covers the names, flags and lengths of the origin's cookies and storage.")
@Examples({"context fingerprint", "context fingerprint shop.json"})
public final class ContextFingerprint implements Verb {
  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "<path>",
      description = "A file from context export, which needs no browser. Default: the tab.")
  private @Nullable String path;

  @Override
  public Access access() {
    return path == null ? Access.READ : Access.META;
  }

  @Override
  public Place place() {
    return path == null ? Place.DAEMON : Place.ANYWHERE;
  }

  @Override
  public boolean readOnly() {
    return true;
  }

  @Override
  public Need need(Need usual) {
    return usual.at(GrantLevel.DEBUG);
  }

  @Override
  public Result run(Context context) {
    SiteState state =
        path == null
            ? SiteState.of(context)
            : ContextFile.read(context.environment().resolve(path));
    String hash = state.fingerprint();
    return Result.content(
        hash, "version", 1, "algorithm", "sha256", "hash", hash, "breakdown", state.counts());
  }
}
