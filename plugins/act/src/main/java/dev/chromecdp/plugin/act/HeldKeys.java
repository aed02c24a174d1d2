package dev.chromecdp.plugin.act;

import dev.chromecdp.addressing.input.Modifier;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import java.util.Set;
import picocli.CommandLine.Option;

/** The {@code --modifiers} flag. */
final class HeldKeys {
  @Option(
      names = "--modifiers",
      paramLabel = "<keys>",
      description = "Keys to hold meanwhile: ctrl, alt, shift or cmd, joined with +.")
  private String names = "";

  /** In the order in which they are reported. Fails with a usage error. */
  Set<Modifier> get() {
    try {
      return names.isEmpty() ? Set.of() : Modifier.parse(names);
    } catch (IllegalArgumentException e) {
      throw Failure.usage(
          "--modifiers cannot be %s: %s".formatted(Text.mention(names), e.getMessage()),
          "join them with +, as in ctrl+shift");
    }
  }
}
