package dev.chromecdp.plugin.form;

import dev.chromecdp.verbs.Examples;
import picocli.CommandLine.Command;

@Command(
    name = "check",
    header = "Turn on a checkbox, a switch or a radio button.",
    description = "Clicks it only if it is off, and fails unless it stays on.")
@Examples({"check e7", "check --by label 'Gift wrap'"})
public final class Check extends Toggle {
  public Check() {
    super(true);
  }
}
