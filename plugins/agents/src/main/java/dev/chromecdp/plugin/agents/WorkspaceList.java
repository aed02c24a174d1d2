package dev.chromecdp.plugin.agents;

import static java.util.stream.Collectors.joining;

import dev.chromecdp.core.Text;
import dev.chromecdp.policy.Access;
import dev.chromecdp.targeting.rights.Rights;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Place;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;

@Command(
    name = "workspace list",
    header = "List the workspaces, with their tabs and grants.",
    description = "From inside one, it lists only that one.")
@Examples("workspace list")
public final class WorkspaceList implements Verb {
  record Row(
      String name,
      boolean readOnly,
      boolean isolate,
      String lastUsed,
      List<String> tabs,
      List<Lent> grants) {
    String lines() {
      return "%s  %s%s%s"
              .formatted(
                  name,
                  Text.count(tabs.size(), "tab"),
                  readOnly ? ", read-only" : "",
                  isolate ? ", isolated" : "")
          + grants.stream().map(grant -> "\n  " + grant.forPeople()).collect(joining());
    }
  }

  @Override
  public Access access() {
    return Access.META;
  }

  @Override
  public boolean readOnly() {
    return true;
  }

  @Override
  public Place place() {
    return Place.ANYWHERE;
  }

  @Override
  public Result run(Context context) {
    Rights rights = context.seat().authority().rights();
    List<Row> rows =
        context
            .seat()
            .workspace()
            .map(Stream::of)
            .orElseGet(rights::all)
            .map(
                workspace ->
                    new Row(
                        workspace.name(),
                        workspace.readOnly(),
                        workspace.isolated(),
                        Instant.ofEpochMilli(workspace.usedAt()).toString(),
                        rights.tabsOf(workspace.name()),
                        rights.grantsTo(workspace.name()).map(Lent::of).toList()))
            .toList();
    return Result.content(
        rows.isEmpty() ? "no workspaces" : rows.stream().map(Row::lines).collect(joining("\n")),
        "workspaces",
        rows);
  }
}
