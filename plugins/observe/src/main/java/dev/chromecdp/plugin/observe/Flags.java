package dev.chromecdp.plugin.observe;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import java.util.function.Function;

/** Reads a flag's text with a parser of this plugin. */
final class Flags {
  private Flags() {}

  /** What the parser refuses with IllegalArgumentException is a usage error. */
  static <T> T parse(String flag, String text, Function<String, T> parser) {
    try {
      return parser.apply(text);
    } catch (IllegalArgumentException e) {
      throw Failure.usage(
          "%s cannot be %s: %s".formatted(flag, Text.mention(text), e.getMessage()),
          "--help shows what it takes");
    }
  }
}
