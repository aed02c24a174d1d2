package dev.chromecdp.plugin.state;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The same verb for each of the two areas. */
public abstract class StorageSet extends StorageVerb {
  @Command(name = "storage local set", header = "Set a key of the page's localStorage.")
  @Examples("storage local set onboarding_done 1")
  public static final class Local extends StorageSet {}

  @Command(name = "storage session set", header = "Set a key of the page's sessionStorage.")
  @Examples("storage session set onboarding_done 1")
  public static final class Session extends StorageSet {}

  StorageSet() {}

  @Parameters(index = "0", paramLabel = "<key>", description = "The key.")
  private String key = "";

  @Parameters(index = "1", paramLabel = "<value>", description = "Its value.")
  private String value = "";

  @Override
  Result run(Area area) {
    area.call("setDOMStorageItem", "key", key, "value", value);
    // Chrome does not say when the area is full.
    if (!value.equals(area.items().get(key))) {
      throw new Failure(
          ErrorCode.VALUE_REJECTED,
          "the area does not hold the value afterwards",
          "it has room for about 5 million characters; remove something, or store less");
    }
    return new Result.Fields("set: " + key, false, area.fields("key", key, "set", true));
  }
}
