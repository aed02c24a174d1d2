package dev.chromecdp.plugin.act;

import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.input.Button;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "mouse up", header = "Let a mouse button go, which drops what it drags.")
@Examples({"mouse up", "mouse up 620,400"})
public final class MouseUp extends MouseAction {
  @Option(
      names = "--button",
      paramLabel = "<button>",
      description = "left (the default), middle or right.")
  private Button button = Button.LEFT;

  @Override
  protected Result act(Context context, Page page) {
    return step(
        page,
        "up",
        button,
        (mouse, point) ->
            Coordinates.visit(page, mouse, point, () -> mouse.release(point, button)));
  }
}
