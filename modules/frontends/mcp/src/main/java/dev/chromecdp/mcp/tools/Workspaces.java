package dev.chromecdp.mcp.tools;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.targeting.rights.Authority;
import dev.chromecdp.targeting.rights.Rights;
import dev.chromecdp.targeting.rights.Workspace;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The workspace in which a call runs. The pipeline does the confining. */
public final class Workspaces {
  static final String ARGUMENT = "workspace";

  private final Authority authority;

  /** As each was when it was last used, so that one which is made again has the same limits. */
  private final Map<String, Workspace> seen = new ConcurrentHashMap<>();

  public Workspaces(Authority authority) {
    this.authority = authority;
  }

  /** Makes the workspace unless it is there. */
  public void provide(String name) {
    Rights rights = authority.rights();
    if (rights.workspace(name).isEmpty()) {
      Workspace last = seen.get(name);
      rights =
          authority.change(
              draft -> {
                if (draft.rights().workspace(name).isEmpty()) {
                  draft.create(
                      name, last != null && last.readOnly(), last != null && last.isolated());
                }
              });
    }
    Workspace workspace = rights.named(name);
    if (workspace.readOnly() || workspace.isolated()) {
      seen.put(name, workspace);
    } else {
      seen.remove(name);
    }
  }

  /** The one that the arguments name, which cannot be another than {@code fixed}. */
  static @Nullable String chosen(JsonNode arguments, @Nullable String fixed) {
    if (!arguments.hasNonNull(ARGUMENT)) {
      return fixed;
    }
    String asked =
        arguments
            .path(ARGUMENT)
            .stringValueOpt()
            .orElseThrow(() -> Failure.usage("workspace must be a string", "give it a name"));
    if (fixed != null && !fixed.equals(asked)) {
      throw new Failure(
              ErrorCode.PERMISSION_DENIED,
              "this caller cannot leave the workspace " + Text.mention(fixed),
              "leave out the workspace argument")
          .with("rule", "workspace");
    }
    return asked;
  }

  static List<String> added(List<String> flags, @Nullable String workspace) {
    return workspace == null
        ? flags
        : Stream.concat(flags.stream(), Stream.of(Setting.WORKSPACE.flag() + "=" + workspace))
            .toList();
  }
}
