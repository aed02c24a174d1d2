package dev.chromecdp.mcp.tools;

import dev.chromecdp.policy.Access;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The commands that one call of a tool comes to.
 *
 * @param goesOn whether a batch continues after a step that fails
 */
record Plan(List<Command> commands, boolean batch, boolean goesOn) {
  /** {@code access} is the verb's usual class. */
  record Command(
      String tool,
      List<String> words,
      Access access,
      boolean mayUseFiles,
      @Nullable String workspace) {}
}
