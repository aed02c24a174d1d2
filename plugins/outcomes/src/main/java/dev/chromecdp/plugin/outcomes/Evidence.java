package dev.chromecdp.plugin.outcomes;

import dev.chromecdp.core.Audience;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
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
          "Only these of dom, screenshot, network, console, phash, contract_facts and gate."
              + " Default: the first four.")
  private List<Part> parts = new ArrayList<>();

  @Option(
      names = "--network-window",
      paramLabel = "<dur>",
      description =
          "Requests from this far back, or since the last action if that is longer. Default: 5s.")
  private Duration window = Gathering.USUAL_WINDOW;

  @Override
  public Access access() {
    return Access.READ;
  }

  @Override
  public Result run(Context context) {
    Bundle bundle =
        folder == null ? Bundle.usual(context) : Bundle.at(context.environment().resolve(folder));
    return bundle
        .write(
            new Gathering(context, parts.isEmpty() ? Part.USUAL : Set.copyOf(parts), window),
            "evidence",
            null)
        .result();
  }
}
