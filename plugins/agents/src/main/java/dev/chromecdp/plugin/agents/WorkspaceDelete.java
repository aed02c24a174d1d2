package dev.chromecdp.plugin.agents;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.policy.Access;
import dev.chromecdp.targeting.Browser;
import dev.chromecdp.targeting.rights.Authority;
import dev.chromecdp.targeting.rights.Hold;
import dev.chromecdp.targeting.rights.Rights;
import dev.chromecdp.targeting.rights.Seat;
import dev.chromecdp.transport.Provider;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "workspace delete",
    header = "Delete a workspace, and close the tabs that it opened.",
    description =
        "Its journal, grants and leases go too. A tab that it was lent, or that you have paused,"
            + " stays open.")
@Examples("workspace delete research")
public final class WorkspaceDelete implements Verb {
  @Parameters(paramLabel = "<name>", description = "The workspace.")
  private String name = "";

  @Override
  public Access access() {
    return Access.META;
  }

  @Override
  public Result run(Context context) {
    // One that has limits would be rid of them when it was made again on its next use.
    if (context
        .seat()
        .workspace()
        .filter(own -> !own.name().equals(name) || own.readOnly() || own.isolated())
        .isPresent()) {
      throw Seat.refusal(
          "a workspace can delete only itself, and not if it is read-only or isolated",
          "workspace");
    }
    Authority authority = context.seat().authority();
    Rights before = authority.rights();
    var _ = before.named(name);
    Browser browser =
        before.tabsOf(name).isEmpty() && !before.contexts().containsValue(name)
            ? null
            : reach(context);
    List<String> open =
        before.tabsOf(name).stream()
            .filter(id -> browser != null && browser.tab(id).isPresent())
            .toList();
    Rights after = authority.change(draft -> draft.delete(name));
    long closed = open.stream().filter(id -> after.hold(id, Hold.Kind.PAUSE).isEmpty()).count();
    if (browser != null) {
      browser.tidy(context.deadline());
    }
    return Result.of(
        "deleted the workspace %s, and closed %s".formatted(name, Text.count(closed, "tab")),
        "name",
        name,
        "deleted",
        true,
        "closed",
        closed);
  }

  /** A browser that is not running is not launched just to find that it has no tabs. */
  private static @Nullable Browser reach(Context context) {
    Provider provider = Provider.of(context.settings().withFlag(Setting.NO_LAUNCH, "true"));
    try {
      return context.host().browsers().get(provider, context::note).as(context.seat());
    } catch (Failure failure) {
      if (failure.code() == ErrorCode.CANCELLED) {
        throw failure;
      }
      context.note("the browser cannot be reached; any of its tabs are closed when it next is");
      return null;
    }
  }
}
