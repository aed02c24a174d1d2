package dev.chromecdp.verbs.pipeline;

import dev.chromecdp.core.Environment;
import java.util.List;
import java.util.function.Consumer;

/**
 * One command, as a caller gave it.
 *
 * @param notes takes lines for the caller's standard error while the command runs
 */
public record Invocation(List<String> arguments, Environment environment, Consumer<String> notes) {}
