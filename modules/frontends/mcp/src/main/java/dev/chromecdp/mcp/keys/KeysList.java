package dev.chromecdp.mcp.keys;

import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Values;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tools.jackson.databind.node.ObjectNode;

@Command(
    name = "admin keys list",
    header = "List the keys for MCP over HTTP.",
    description = "The table goes to standard error. --json prints an array, with no envelope.")
@Examples({"admin keys list", "admin keys list --tenant acme --json"})
public final class KeysList extends KeysVerb {
  private static final String ROW = "%-12s  %-12s  %-10s  %-7s  %-10s  %-10s  %s";

  @Option(names = "--tenant", paramLabel = "<name>", description = "Only this tenant's.")
  private @Nullable String tenant;

  @Override
  public Result run(Context context) {
    List<ApiKey> keys =
        new Keys(context.environment())
            .all().stream().filter(key -> tenant == null || key.tenant().equals(tenant)).toList();
    if (context.settings().get(Setting.JSON)) {
      return line(
          Json.write(
              keys.stream().map(key -> ((ObjectNode) Json.tree(key)).without("keyHash")).toList()));
    }
    context.note(
        keys.isEmpty()
            ? "there are no keys"
            : Text.count(keys.size(), "key")
                + "\n"
                + ROW.formatted(
                    "ID", "TENANT", "SCOPES", "STATE", "EXPIRES", "LAST USED", "DESCRIPTION")
                + keys.stream().map(key -> "\n" + row(key)).collect(Collectors.joining()));
    return Result.printed(0);
  }

  private static String row(ApiKey key) {
    return ROW.formatted(
            key.id(),
            key.tenant(),
            key.scopes().stream().map(Values::spelling).collect(Collectors.joining(",")),
            key.state(),
            day(key.expiresAt()),
            day(key.lastUsedAt()),
            key.description().replace('\n', ' '))
        .stripTrailing();
  }

  private static String day(@Nullable Long millis) {
    return millis == null ? "never" : Instant.ofEpochMilli(millis).toString().split("T", 2)[0];
  }
}
