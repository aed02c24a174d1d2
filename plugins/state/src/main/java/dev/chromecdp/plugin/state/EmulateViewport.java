package dev.chromecdp.plugin.state;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "emulate viewport",
    header = "Tell the page that its viewport has this size. The window stays as it is.")
@Examples("emulate viewport 390 844")
public final class EmulateViewport implements Verb {
  private static final int LARGEST = 16_384;

  @Parameters(index = "0", paramLabel = "<width>", description = "In CSS pixels.")
  private int width;

  @Parameters(index = "1", paramLabel = "<height>", description = "In CSS pixels.")
  private int height;

  @Override
  public void validate(Settings settings) {
    if (Math.min(width, height) < 1 || Math.max(width, height) > LARGEST) {
      throw Failure.usage(
          "a viewport cannot be %dx%d".formatted(width, height),
          "give a width and a height from 1 to " + LARGEST);
    }
  }

  @Override
  public Result run(Context context) {
    Overrides.of(context)
        .set(
            Overrides.Kind.VIEWPORT,
            Json.object("width", width, "height", height, "deviceScaleFactor", 0, "mobile", false),
            context.deadline());
    return Result.of("viewport: %dx%d".formatted(width, height), "width", width, "height", height);
  }
}
