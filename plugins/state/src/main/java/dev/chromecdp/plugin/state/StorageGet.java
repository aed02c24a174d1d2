package dev.chromecdp.plugin.state;

import static java.util.Objects.requireNonNullElse;

import dev.chromecdp.core.Text;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The same verb for each of the two areas. */
public abstract class StorageGet extends StorageVerb {
  @Command(
      name = "storage local get",
      header = "Print one value of the page's localStorage, whole and unredacted.")
  @Examples("storage local get theme")
  public static final class Local extends StorageGet {}

  @Command(
      name = "storage session get",
      header = "Print one value of the page's sessionStorage, whole and unredacted.")
  @Examples("storage session get theme")
  public static final class Session extends StorageGet {}

  StorageGet() {}

  @Parameters(index = "0", paramLabel = "<key>", description = "The key.")
  private String key = "";

  @Override
  public Access access() {
    return Access.READ;
  }

  @Override
  Result run(Area area) {
    String value = area.items().get(key);
    return new Result.Fields(
        value == null ? "there is no key " + Text.mention(key) : "value: " + value,
        false,
        area.fields("key", key, "value", requireNonNullElse(value, ""), "present", value != null));
  }
}
