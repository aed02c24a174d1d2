package dev.chromecdp.plugin.agents;

import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Place;
import dev.chromecdp.verbs.Result;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "workspace new",
    header = "Make a workspace, in which an agent has only tabs of its own.",
    description = "Commands enter it with --workspace. Unused for 24 hours, it is deleted.")
@Examples({"workspace new research", "workspace new audit --read-only --isolate"})
public final class WorkspaceNew extends Administration {
  @Parameters(paramLabel = "<name>", description = "Letters, digits, dots, dashes or underscores.")
  private String name = "";

  @Option(names = "--read-only", description = "It can navigate and read, and cannot act.")
  private boolean readOnly;

  @Option(names = "--isolate", description = "It has cookies of its own, and none of yours.")
  private boolean isolate;

  @Override
  public Place place() {
    return Place.ANYWHERE;
  }

  @Override
  public Result run(Context context) {
    var _ = context.seat().authority().change(draft -> draft.create(name, readOnly, isolate));
    return Result.of(
        "made the workspace %1$s; use it with --workspace %1$s".formatted(name),
        "name",
        name,
        "read_only",
        readOnly,
        "isolate",
        isolate);
  }
}
