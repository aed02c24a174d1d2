package dev.chromecdp.plugin.state;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.targeting.rights.GrantLevel;
import dev.chromecdp.targeting.rights.Need;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "cookie set",
    header = "Set a cookie of the tab's site.",
    description =
        "A cookie that is replaced keeps its scope, lifetime and protections. A new one lasts for"
            + " the browser's session.")
@Examples({"cookie set theme dark", "cookie set beta 1 --path /app"})
public final class CookieSet implements Verb {
  @Parameters(index = "0", paramLabel = "<name>", description = "The cookie.")
  private String name = "";

  @Parameters(index = "1", paramLabel = "<value>", description = "Its value.")
  private String value = "";

  @Option(
      names = "--domain",
      paramLabel = "<domain>",
      description = "A domain that the tab's host is in. Default: the host alone.")
  private @Nullable String domain;

  @Option(names = "--path", paramLabel = "<path>", description = "Default: /.")
  private @Nullable String path;

  @Override
  public Need need(Need usual) {
    return usual.at(GrantLevel.DEBUG);
  }

  @Override
  public void validate(Settings settings) {
    if (!name.matches("[^\\s;=\\p{Cntrl}]+")
        || !value.matches("[^;\\p{Cntrl}]*")
        || !value.equals(value.strip())) {
      throw Failure.usage(
          "a cookie cannot have that name or value",
          "leave out semicolons, control characters and outer spaces, or percent-encode them");
    }
    if (path != null && !path.startsWith("/")) {
      throw Failure.usage("--path cannot be " + Text.mention(path), "begin it with /");
    }
  }

  @Override
  public Result run(Context context) {
    new SiteCookies(context).set(name, value, domain, path);
    return Result.of("set: " + name, "set", name);
  }
}
