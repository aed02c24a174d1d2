package dev.chromecdp.plugin.state;

import dev.chromecdp.core.Text;
import dev.chromecdp.targeting.rights.GrantLevel;
import dev.chromecdp.targeting.rights.Need;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import picocli.CommandLine.Command;

@Command(name = "cookie clear", header = "Delete the cookies of the tab's site, and of no other.")
@Examples("cookie clear")
public final class CookieClear implements Verb {

  @Override
  public Need need(Need usual) {
    return usual.at(GrantLevel.DEBUG);
  }

  @Override
  public Result run(Context context) {
    SiteCookies cookies = new SiteCookies(context);
    int count = cookies.delete(cookies.all());
    return Result.of("deleted " + Text.count(count, "cookie"), "cleared", true, "count", count);
  }
}
