package dev.chromecdp.plugin.outcomes;

import dev.chromecdp.core.Audience;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.OnlyFor;
import dev.chromecdp.verbs.Place;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "contract show",
    header = "Show a class's examples, and the distance that they suggest.")
@Examples({"contract show checkout.done"})
@OnlyFor(Audience.LOCAL)
public final class ContractShow implements Verb {
  @Parameters(paramLabel = "<class>", description = "The class, as contract teach was given it.")
  private String id = "";

  @Override
  public Access access() {
    return Access.META;
  }

  @Override
  public Place place() {
    return Place.ANYWHERE;
  }

  @Override
  public boolean readOnly() {
    return true;
  }

  @Override
  public void validate(Settings settings) {
    ScreenshotClass.requireId(id);
  }

  @Override
  public Result run(Context context) {
    ScreenshotClass taught = ScreenshotClass.read(id, context.environment());
    if (taught.exemplars().isEmpty()) {
      throw Failure.usage(
          "%s has not been taught: there is no %s"
              .formatted(id, ScreenshotClass.file(id, context.environment())),
          "chrome-cdp contract teach %s <png> adds an example".formatted(id));
    }
    return taught.result();
  }
}
