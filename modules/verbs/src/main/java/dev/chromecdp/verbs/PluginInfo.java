package dev.chromecdp.verbs;

import dev.chromecdp.core.Listed;
import dev.chromecdp.core.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A plugin in the caller's plugins folder.
 *
 * @param source its jar, or its folder of jars
 * @param problem why it was skipped, in which case it has no verbs; null if it is in use
 */
public record PluginInfo(
    String name,
    List<String> verbs,
    String source,
    @Nullable Problem problem,
    @Nullable String reason)
    implements Listed {
  /** Why a plugin is skipped. */
  public enum Problem {
    /** It cannot be read or made, or has no verb. */
    BROKEN,
    /** One of its verbs would take words that already mean something. */
    CLASHING,
    /** It needs a newer Java, or a part of the SPI that this version lacks. */
    INCOMPATIBLE
  }

  @Override
  public String line() {
    return problem == null
        ? "%s (%s): %s".formatted(name, source, String.join(", ", verbs))
        : "the plugin %s is skipped as %s: %s"
            .formatted(source, Text.lower(problem.name()), reason);
  }
}
