package dev.chromecdp.plugin.network;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.targeting.rights.GrantLevel;
import dev.chromecdp.targeting.rights.Need;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "route add",
    header = "Block the tab's requests that match a pattern, or answer them.",
    description =
        "It holds in frames and workers, across navigations, until it is removed or the daemon"
            + " stops. Of several routes that match, the newest counts.",
    sortOptions = false)
@Examples({
  "route add '*/analytics/*' --block",
  "route add '*/api/price*' --status 200 --body '{\"price\":42}'",
  "route add '*/api/save' --status 503 --header Retry-After=5",
  "route add --preset lean"
})
public final class RouteAdd implements Verb {
  private enum Preset {
    LEAN
  }

  @Parameters(
      arity = "0..1",
      paramLabel = "<glob>",
      description = "The whole URL, in any case: * is any run of characters, and ? is one.")
  private @Nullable String pattern;

  @Option(names = "--block", description = "Fail the requests.")
  private boolean block;

  @Option(
      names = "--status",
      paramLabel = "<n>",
      description = "Answer with this status, from 200 to 599. Default: 200.")
  private @Nullable Integer status;

  @Option(
      names = "--body",
      paramLabel = "<text>",
      description = "Answer with this text. It counts as eval.")
  private @Nullable String body;

  @Option(
      names = "--header",
      paramLabel = "<k=v>",
      description = "A header of the answer. Repeatable.")
  private List<String> headers = new ArrayList<>();

  @Option(names = "--preset", paramLabel = "lean", description = "Block images, media and fonts.")
  private @Nullable Preset preset;

  @Override
  public Need need(Need usual) {
    return usual.at(GrantLevel.DEBUG);
  }

  @Override
  public Access access() {
    // A redirect can hand a page any script, as a body can.
    boolean redirects = headers.stream().anyMatch(h -> Text.lower(h).startsWith("location="));
    return body != null || redirects ? Access.SCRIPT : Access.ACT;
  }

  @Override
  public void validate(Settings settings) {
    var _ = glob();
    var _ = treatment();
  }

  @Override
  public Result run(Context context) {
    context.host().requireLasting("a route");
    return Overrides.of(context.tab()).add(glob(), preset != null, treatment(), context).shown();
  }

  private Glob glob() {
    if (pattern == null && preset == null) {
      throw Failure.usage(
          "route add needs a pattern", "give one such as '*/api/*', or --preset lean");
    }
    return new Glob(pattern == null ? "*" : pattern);
  }

  private Treatment treatment() {
    boolean answers = status != null || body != null || !headers.isEmpty();
    if (answers == (block || preset != null)) {
      throw Failure.usage(
          answers ? "a route cannot both block and answer" : "the route would do nothing",
          "give either --block, or --status and --body");
    }
    if (status != null && (status < 200 || status > 599)) {
      throw Failure.usage("--status cannot be " + status, "give a status from 200 to 599");
    }
    return answers
        ? new Treatment.Answer(
            status == null ? 200 : status, HeaderPairs.parse(headers), body == null ? "" : body)
        : new Treatment.Block();
  }
}
