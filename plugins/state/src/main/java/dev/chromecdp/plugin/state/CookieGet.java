package dev.chromecdp.plugin.state;

import dev.chromecdp.core.Text;
import dev.chromecdp.policy.Access;
import dev.chromecdp.targeting.rights.GrantLevel;
import dev.chromecdp.targeting.rights.Need;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "cookie get", header = "Print one cookie's value, unredacted.")
@Examples("cookie get theme")
public final class CookieGet implements Verb {
  @Parameters(paramLabel = "<name>", description = "The cookie.")
  private String name = "";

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
    Optional<String> value =
        new SiteCookies(context)
            .named(name).stream().findFirst().map(cookie -> cookie.path("value").asString());
    return Result.of(
        value.map(held -> "value: " + held).orElse("there is no cookie " + Text.mention(name)),
        "name",
        name,
        "value",
        value.orElse(""),
        "present",
        value.isPresent());
  }
}
