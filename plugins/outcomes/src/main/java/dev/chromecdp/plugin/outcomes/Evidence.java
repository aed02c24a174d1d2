package dev.chromecdp.plugin.outcomes;

import dev.chromecdp.core.Audience;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "evidence",
    header = "Gather a redacted bundle of what the tab shows, with a page to read it in.",
    description = "Bundles in the usual place are deleted after 7 days.")
@Examples({"evidence", "evidence -o failed-login --include screenshot,console"})
public final class Evidence implements Verb {
  @Option(
      names = {"-o", "--output"},
      paramLabel = "<path>",
      description = "A folder for it. If that has files, the bundle is a new folder inside.")
  @OnlyFor(Audience.LOCAL)
  private @Nullable String folder;

  @Option(
      names = "--include",
      paramLabel = "<part>",
      split = ",",
      description =
          "Only these of dom, screenshot, network, console, phash, contract_facts, gate and"
              + " schema_diff. Default: the first four.")
  private List<Part> parts = new ArrayList<>();

  @Option(
      names = "--network-window",
      paramLabel = "<dur>",
      description =
          "Requests from this far back, or since the last action if that is longer. Default: 5s.")
  private Duration window = Gathering.USUAL_WINDOW;

  @Option(
      names = "--schema",
      paramLabel = "<schema>",
      description = "Add schema_diff: what extract finds for this schema, and what it does not.")
  private @Nullable String schema;

  @Override
  public void validate(Settings settings) {
    if (schema == null && parts.contains(Part.SCHEMA_DIFF)) {
      throw Failure.usage("schema_diff needs a schema", "add --schema, as for extract");
    }
  }

  @Override
  public Access access() {
    return Access.READ;
  }

  @Override
  public Result run(Context context) {
    Set<Part> wanted = new HashSet<>(parts.isEmpty() ? Part.USUAL : parts);
    if (schema != null) {
      Optional<Failure> mistake = context.step(List.of("extract", "--schema=" + schema)).mistake();
      if (mistake.isPresent()) {
        throw mistake.get();
      }
      wanted.add(Part.SCHEMA_DIFF);
    }
    Bundle bundle =
        folder == null ? Bundle.usual(context) : Bundle.at(context.environment().resolve(folder));
    return bundle.write(new Gathering(context, wanted, window, schema), "evidence", null).result();
  }
}
