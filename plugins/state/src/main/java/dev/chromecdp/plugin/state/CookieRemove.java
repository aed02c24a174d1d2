package dev.chromecdp.plugin.state;

import dev.chromecdp.core.Text;
import dev.chromecdp.targeting.rights.GrantLevel;
import dev.chromecdp.targeting.rights.Need;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "cookie rm", header = "Delete a cookie of the tab's site.")
@Examples("cookie rm theme")
public final class CookieRemove implements Verb {
  @Parameters(paramLabel = "<name>", description = "The cookie, on whichever paths it is set.")
  private String name = "";

  @Override
  public Need need(Need usual) {
    return usual.at(GrantLevel.DEBUG);
  }

  @Override
  public Result run(Context context) {
    SiteCookies cookies = new SiteCookies(context);
    int count = cookies.delete(cookies.named(name));
    return Result.of(
        count == 0 ? "there was no cookie " + Text.mention(name) : "deleted: " + name,
        "deleted",
        name,
        "count",
        count);
  }
}
