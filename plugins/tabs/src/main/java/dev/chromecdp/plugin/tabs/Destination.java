package dev.chromecdp.plugin.tabs;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.targeting.Address;

/** Where {@code open} and {@code nav} may be told to go. */
final class Destination {
  private Destination() {}

  static String of(String typed, Settings settings) {
    if (Address.isScript(typed)) {
      throw Failure.usage(
          "a javascript: address is a script, not a page", "run it with chrome-cdp eval");
    }
    return Address.complete(typed, settings.environment());
  }
}
