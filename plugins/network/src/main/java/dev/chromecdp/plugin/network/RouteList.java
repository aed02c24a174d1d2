package dev.chromecdp.plugin.network;

import static java.util.stream.Collectors.joining;

import dev.chromecdp.core.Text;
import dev.chromecdp.policy.Access;
import dev.chromecdp.targeting.rights.GrantLevel;
import dev.chromecdp.targeting.rights.Need;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
    name = "route list",
    header = "List the tab's routes, in the order in which they are tried.")
@Examples("route list")
public final class RouteList implements Verb {

  @Override
  public Need need(Need usual) {
    return usual.at(GrantLevel.DEBUG);
  }

  @Override
  public Access access() {
    return Access.READ;
  }

  @Override
  public Result run(Context context) {
    List<Route.Shown> routes =
        Overrides.of(context.tab()).routes().stream().map(Route::shown).toList();
    String lines =
        routes.stream()
            .map(route -> "%s (%s)".formatted(route.forPeople(), Text.count(route.hits(), "hit")))
            .collect(joining("\n"));
    return Result.content(
        routes.isEmpty() ? "no routes" : lines, "routes", routes, "count", routes.size());
  }
}
