package dev.chromecdp.plugin.state;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "emulate user-agent",
    header = "Give the page, and the servers that it calls, another user agent.")
@Examples("emulate user-agent 'Checker/1.0'")
public final class EmulateUserAgent implements Verb {
  @Parameters(paramLabel = "<text>", description = "The whole User-Agent.")
  private String text = "";

  @Override
  public void validate(Settings settings) {
    if (!text.matches("[!-~][ -~]{0,1999}")) {
      throw Failure.usage(
          "a user agent is one line of up to 2,000 ASCII characters",
          "give one such as Checker/1.0");
    }
  }

  @Override
  public Result run(Context context) {
    Overrides.of(context).identify(Map.of("userAgent", text), context.deadline());
    return Result.of("user agent: " + text, "user_agent", text);
  }
}
