package dev.chromecdp.plugin.outcomes;

import dev.chromecdp.core.settings.Values;
import java.util.Set;

/** What a bundle may hold. */
enum Part {
  DOM,
  SCREENSHOT,
  NETWORK,
  CONSOLE,
  PHASH,
  CONTRACT_FACTS,
  GATE,
  SCHEMA_DIFF;

  static final Set<Part> USUAL = Set.of(DOM, SCREENSHOT, NETWORK, CONSOLE);

  String fileName() {
    return Values.spelling(this).replace('-', '_') + (this == SCREENSHOT ? ".png" : ".json");
  }
}
