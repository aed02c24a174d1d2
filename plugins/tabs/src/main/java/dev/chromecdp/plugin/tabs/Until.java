package dev.chromecdp.plugin.tabs;

import dev.chromecdp.targeting.Stage;
import picocli.CommandLine.Option;

/** The flag that says how far a page must load. */
final class Until {
  @Option(
      names = "--until",
      paramLabel = "<stage>",
      description = "How far the page must load: commit, dom or load (the default).")
  Stage stage = Stage.LOAD;
}
