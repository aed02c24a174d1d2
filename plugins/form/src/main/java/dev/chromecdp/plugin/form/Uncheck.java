package dev.chromecdp.plugin.form;

import dev.chromecdp.verbs.Examples;
import picocli.CommandLine.Command;

@Command(
    name = "uncheck",
    header = "Turn off a checkbox or a switch.",
    description = "Clicks it only if it is on, and fails unless it stays off.")
@Examples({"uncheck e7", "uncheck --by label Newsletter"})
public final class Uncheck extends Toggle {
  public Uncheck() {
    super(false);
  }
}
