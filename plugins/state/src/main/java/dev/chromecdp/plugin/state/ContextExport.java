package dev.chromecdp.plugin.state;

import dev.chromecdp.core.Audience;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.OutputFile;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.targeting.rights.GrantLevel;
import dev.chromecdp.targeting.rights.Need;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Output;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "context export",
    header = "Save the cookies and storage that keep the tab's origin signed in.",
    description = "Whoever has the file is signed in, so only you can read it.")
@Examples({"context export -o shop.json", "context export -o cookies.json --no-storage"})
@OnlyFor(Audience.LOCAL)
public final class ContextExport implements Verb {
  @Mixin private Output output = new Output();

  @Option(names = "--no-storage", description = "Leave out localStorage and sessionStorage.")
  private boolean noStorage;

  @Override
  public Access access() {
    return Access.READ;
  }

  @Override
  public boolean readOnly() {
    return false;
  }

  @Override
  public void validate(Settings settings) {
    if (output.isStandardOutput()) {
      throw Failure.usage(
          "a context holds credentials, and is not printed", "give -o a path, such as shop.json");
    }
  }

  @Override
  public Need need(Need usual) {
    return usual.at(GrantLevel.DEBUG);
  }

  @Override
  public Result run(Context context) {
    OutputFile file = output.file(context, "context.json").ownerOnly().verbatim();
    SiteState state = noStorage ? SiteState.of(context).withoutStorage() : SiteState.of(context);
    Path path = file.write(ContextFile.write(state, Instant.now()));
    Map<String, Object> fields = Json.object("path", path.toString());
    fields.putAll(state.counts());
    return new Result.Fields("saved %s to %s".formatted(state.summary(), path), false, fields);
  }
}
