package dev.chromecdp.plugin.act;

import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.input.Mouse;
import dev.chromecdp.addressing.input.Pointer;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import java.time.Duration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "hover",
    header = "Move the pointer onto an element, or to a point.",
    description = "It stays there afterwards, so menus and tooltips stay open.")
@Examples({"hover --by name 'Invoice 4102'", "hover '#help' --hold 800ms --diff"})
public final class Hover extends PointerAction {
  @Option(
      names = "--hold",
      paramLabel = "<duration>",
      description = "Stay this long before returning, for a tooltip that takes its time.")
  private Duration hold = Duration.ZERO;

  @Override
  public void validate(Settings settings) {
    super.validate(settings);
    Checks.fitsTimeout(hold, settings);
  }

  @Override
  protected Result act(Context context, Page page) {
    Spot spot =
        reach(
            page,
            new Pointer(page, held.get())::hover,
            (mouse, point) -> Coordinates.move(page, mouse, point));
    new Mouse(page, held.get()).rest(hold);
    return report("hover", spot);
  }
}
