package dev.chromecdp.verbs.pipeline;

import dev.chromecdp.core.Environment;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One command, as a caller gave it.
 *
 * @param notes takes lines for the caller's standard error while the command runs
 * @param live is null for a caller who takes one result a command, and so cannot follow
 */
public record Invocation(
    List<String> arguments, Environment environment, Consumer<String> notes, @Nullable Live live) {
  public Invocation(List<String> arguments, Environment environment, Consumer<String> notes) {
    this(arguments, environment, notes, null);
  }

  public static Invocation live(List<String> arguments, Environment environment, Live live) {
    return new Invocation(arguments, environment, note -> live.err(note + "\n"), live);
  }
}
