package dev.chromecdp.plugin.state;

import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import picocli.CommandLine.Command;

/** The same verb for each of the two areas. */
public abstract class StorageClear extends StorageVerb {
  @Command(name = "storage local clear", header = "Remove every key from the page's localStorage.")
  @Examples("storage local clear")
  public static final class Local extends StorageClear {}

  @Command(
      name = "storage session clear",
      header = "Remove every key from the page's sessionStorage.")
  @Examples("storage session clear")
  public static final class Session extends StorageClear {}

  StorageClear() {}

  @Override
  Result run(Area area) {
    area.call("clear");
    return new Result.Fields("cleared", false, area.fields("cleared", true));
  }
}
