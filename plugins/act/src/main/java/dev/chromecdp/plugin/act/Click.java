package dev.chromecdp.plugin.act;

import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.input.Button;
import dev.chromecdp.addressing.input.Point;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "click",
    header = "Click an element, or a point.",
    description =
        "Waits until the element is visible, enabled, still and uncovered. If anything else would"
            + " get the click, it is withheld. A point is not checked; the result says what it"
            + " hit.")
@Examples({
  "click e12",
  "click '#save' --wait-text Saved",
  "click --by name 'Sign in' --role button",
  "click --by name Delete --in-row INV-7 --on-dialog accept",
  "click --by name 'Row 2' --modifiers cmd",
  "click --at 512,340"
})
public final class Click extends PointerAction {
  @Option(
      names = "--button",
      paramLabel = "<button>",
      description = "left (the default), middle or right.")
  private Button button = Button.LEFT;

  @Override
  protected Result act(Context context, Page page) {
    Spot spot = click(page, button, 1);
    return spot.hit() == null
        ? Result.of("clicked: " + spot, "clicked", spot.name())
        : Result.of(
            "clicked: " + spot,
            "clicked",
            spot.name(),
            "x",
            Point.plain(spot.point().x()),
            "y",
            Point.plain(spot.point().y()),
            "hit",
            spot.hit());
  }
}
