package dev.chromecdp.plugin.act;

import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.input.Button;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "mouse down", header = "Press a mouse button, and keep it down until mouse up.")
@Examples({"mouse down", "mouse down 512,340 --button right"})
public final class MouseDown extends MouseAction {
  @Option(
      names = "--button",
      paramLabel = "<button>",
      description = "left (the default), middle or right.")
  private Button button = Button.LEFT;

  @Override
  protected Result act(Context context, Page page) {
    HeldButtons.remember(context);
    return step(
        page,
        "down",
        button,
        (mouse, point) -> Coordinates.visit(page, mouse, point, () -> mouse.press(point, button)));
  }
}
