package dev.chromecdp.plugin.act;

import dev.chromecdp.addressing.Page;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import picocli.CommandLine.Command;

@Command(name = "mouse move", header = "Move the mouse to a point, with any button that is down.")
@Examples("mouse move 512,340")
public final class MouseMove extends MouseAction {
  @Override
  public void validate(Settings settings) {
    super.validate(settings);
    if (given().isEmpty()) {
      throw Failure.usage("no point is given", "give x,y in CSS pixels, such as 512,340");
    }
  }

  @Override
  protected Result act(Context context, Page page) {
    return step(page, "move", null, (mouse, point) -> Coordinates.move(page, mouse, point));
  }
}
