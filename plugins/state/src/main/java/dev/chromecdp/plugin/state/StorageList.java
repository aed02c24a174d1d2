package dev.chromecdp.plugin.state;

import static java.util.stream.Collectors.joining;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Redaction;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The same verb for each of the two areas. */
public abstract class StorageList extends StorageVerb {
  @Command(
      name = "storage local list",
      header = "List the page's localStorage, with credentials withheld.")
  @Examples("storage local list")
  public static final class Local extends StorageList {}

  @Command(
      name = "storage session list",
      header = "List the page's sessionStorage, with credentials withheld.")
  @Examples("storage session list")
  public static final class Session extends StorageList {}

  StorageList() {}

  @Option(names = "--no-redact", description = "Show credentials too.")
  private boolean noRedact;

  @Option(
      names = "--max-value",
      paramLabel = "<bytes>",
      description = "Cut each value at this size; 0 is no limit. Default: 4096.")
  private int maxValue = 4096;

  record Entry(String key, String value, @Nullable Boolean truncated) {}

  @Override
  public Access access() {
    return Access.READ;
  }

  @Override
  public void validate(Settings settings) {
    if (maxValue < 0) {
      throw Failure.usage(
          "--max-value cannot be " + maxValue, "give a number of bytes, or 0 for no limit");
    }
  }

  @Override
  Result run(Area area) {
    List<Entry> entries =
        area.items().entrySet().stream()
            .map(item -> entry(item.getKey(), item.getValue()))
            .toList();
    String lines =
        entries.stream()
            .map(
                entry ->
                    Text.quote(entry.key())
                        + " = "
                        + Text.quote(entry.value())
                        + (entry.truncated() == null ? "" : " (cut)"))
            .collect(joining("\n"));
    return new Result.Fields(
        entries.isEmpty() ? "(empty)" : lines,
        true,
        area.fields(
            "items",
            entries,
            "count",
            entries.size(),
            "truncated",
            entries.stream().anyMatch(entry -> entry.truncated() != null)));
  }

  /** Redaction comes before the cut, so that no part of a credential is left showing. */
  private Entry entry(String key, String value) {
    String whole = noRedact ? value : Redaction.value(key, value);
    String cut = maxValue == 0 ? whole : Text.cutBytes(whole, maxValue);
    return new Entry(key, cut, cut.equals(whole) ? null : true);
  }
}
