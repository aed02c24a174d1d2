package dev.chromecdp.plugin.state;

import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The same verb for each of the two areas. */
public abstract class StorageRemove extends StorageVerb {
  @Command(name = "storage local rm", header = "Remove a key from the page's localStorage.")
  @Examples("storage local rm draft")
  public static final class Local extends StorageRemove {}

  @Command(name = "storage session rm", header = "Remove a key from the page's sessionStorage.")
  @Examples("storage session rm draft")
  public static final class Session extends StorageRemove {}

  StorageRemove() {}

  @Parameters(index = "0", paramLabel = "<key>", description = "The key.")
  private String key = "";

  @Override
  Result run(Area area) {
    area.call("removeDOMStorageItem", "key", key);
    return new Result.Fields("removed: " + key, false, area.fields("key", key, "removed", true));
  }
}
