package dev.chromecdp.verbs;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/**
 * The {@code --expect} flag. The pipeline gives it to every verb that acts and does what it says;
 * as a mixin it also shows in the verb's help and in its MCP tool.
 */
public final class Expectation {
  public static final String FLAG = "--expect";

  @Option(
      names = FLAG,
      paramLabel = "<assertion>",
      description = "Afterwards, wait until this assertion holds.")
  @Nullable String assertion;

  public Expectation() {}
}
