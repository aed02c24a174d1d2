package dev.chromecdp.plugin.meta;

import static java.util.stream.Collectors.joining;

import dev.chromecdp.core.Audience;
import dev.chromecdp.core.Text;
import dev.chromecdp.policy.Access;
import dev.chromecdp.transport.Installation;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Place;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
    name = "profile list",
    header = "List the installed browsers' profiles, and which can be reached.",
    description = "It connects to none of them, so it raises no prompt.")
@Examples("profile list")
@OnlyFor(Audience.LOCAL)
public final class ProfileList implements Verb {
  @Override
  public Access access() {
    return Access.META;
  }

  @Override
  public Place place() {
    return Place.ANYWHERE;
  }

  @Override
  public Result run(Context context) {
    List<Installation> browsers = Installation.all(context.settings());
    return Result.content(
        browsers.isEmpty()
            ? "no browser has a profile here"
            : browsers.stream().map(ProfileList::lines).collect(joining("\n")),
        "browsers",
        browsers,
        "count",
        browsers.size());
  }

  private static String lines(Installation browser) {
    String state =
        browser.reachable()
            ? "reachable"
            : browser.running() ? "running, with remote debugging off" : "not running";
    return "%s (%s%s)".formatted(browser.path(), browser.managed() ? "managed, " : "", state)
        + browser.profiles().stream()
            .map(person -> "\n  %s  %s".formatted(person.directory(), Text.quote(person.name())))
            .collect(joining());
  }
}
