package dev.chromecdp.mcp.keys;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "admin keys create", header = "Make a key for MCP over HTTP, and print it once.")
@Examples({
  "admin keys create --tenant acme --scope read",
  "admin keys create --tenant ci --scope write --expires-in 30 --description 'nightly checks'"
})
public final class KeysCreate extends KeysVerb {
  @Option(
      names = "--tenant",
      required = true,
      paramLabel = "<name>",
      description = "Who it is for.")
  private String tenant = "";

  @Option(
      names = "--scope",
      required = true,
      split = ",",
      paramLabel = "<scope>",
      description =
          "read, write or admin; each takes in those before it. Add headless-only to keep the key"
              + " from a browser with windows. Repeatable.")
  private List<Scope> scopes = new ArrayList<>();

  @Option(names = "--description", paramLabel = "<text>", description = "A note for the list.")
  private String description = "";

  @Option(names = "--expires-in", paramLabel = "<days>", description = "Default: it never expires.")
  private @Nullable Integer days;

  @Override
  public void validate(Settings settings) {
    if (!tenant.matches("[A-Za-z0-9][A-Za-z0-9._-]{0,63}")) {
      throw Failure.usage(
          "--tenant cannot be " + Text.mention(tenant),
          "give up to 64 letters, digits, dots, dashes or underscores, beginning with a letter or"
              + " digit");
    }
    if (scopes.stream().allMatch(Scope.HEADLESS_ONLY::equals)) {
      throw Failure.usage(
          "headless-only allows nothing by itself", "add --scope read or --scope write");
    }
    if (days != null && days < 1) {
      throw Failure.usage("--expires-in cannot be " + days, "give a number of days, 1 or more");
    }
  }

  @Override
  public Result run(Context context) {
    ApiKey.Issued issued =
        ApiKey.issue(
            tenant,
            scopes.stream().distinct().toList(),
            description,
            days == null ? null : Instant.now().plus(Duration.ofDays(days)).toEpochMilli());
    new Keys(context.environment()).add(issued.key());
    return show(issued, context);
  }
}
