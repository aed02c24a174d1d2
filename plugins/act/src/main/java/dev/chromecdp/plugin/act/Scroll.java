package dev.chromecdp.plugin.act;

import static java.util.Objects.requireNonNull;

import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.Selector;
import dev.chromecdp.addressing.input.Point;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.By;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.verbs.Action;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "scroll",
    header = "Scroll by a distance, bring an element into view, or turn the wheel.",
    description =
        "With no selector it scrolls the page, or the container that the page does its scrolling"
            + " in. The result says where it ended up.")
@Examples({
  "scroll --dy 600",
  "scroll '#results' --dy 400",
  "scroll '#footer' --to",
  "scroll --wheel --at 512,340 --dy -240"
})
public final class Scroll extends Action {
  @Parameters(
      arity = "0..1",
      paramLabel = "<selector>",
      description = "What to scroll, or something in it: CSS, a ref from snap, or as --by says.")
  private @Nullable String selector;

  @Option(names = "--dx", paramLabel = "<px>", description = "To the right; negative for left.")
  private double dx;

  @Option(names = "--dy", paramLabel = "<px>", description = "Down; negative for up.")
  private double dy;

  @Option(names = "--to", description = "Bring the element into view.")
  private boolean into;

  @Option(names = "--wheel", description = "Turn the mouse wheel, as maps and some grids need.")
  private boolean wheel;

  @Option(
      names = "--at",
      paramLabel = "<x,y>",
      description = "Where to turn the wheel. Default: the centre.")
  private @Nullable Point at;

  @Mixin private final HeldKeys held = new HeldKeys();

  @Override
  public void validate(Settings settings) {
    Checks.distance(dx, dy);
    boolean distance = dx != 0 || dy != 0;
    if (!wheel && (at != null || !held.get().isEmpty())) {
      throw Failure.usage("--at and --modifiers are for the wheel", "add --wheel");
    } else if (at != null && selector != null) {
      throw Failure.usage("--at takes the place of a selector", "give one of them");
    } else if (into && (selector == null || distance || wheel)) {
      throw Failure.usage(
          "--to takes a selector, and no distance or wheel", "for example: scroll '#footer' --to");
    } else if (!into && !distance) {
      throw Failure.usage("scroll has nowhere to go", "give --dy or --dx, or a selector and --to");
    }
    var _ = held.get();
    if (selector != null) {
      Selector.of(selector, settings, By.CSS);
    }
  }

  @Override
  protected Result act(Context context, Page page) {
    Selector named = selector == null ? null : Selector.of(selector, context.settings(), By.CSS);
    Scrolling scrolling = new Scrolling(page, new Point(dx, dy));
    Scrolling.Position position =
        into
            ? scrolling.into(requireNonNull(named))
            : wheel ? scrolling.wheel(named, at, held.get()) : scrolling.by(named);
    String scrolled = into ? "into:" + selector : (wheel ? "wheel:" : "by:") + new Point(dx, dy);
    return Result.of(
        "scrolled " + scrolled + (position == null ? "" : "; " + position),
        "scrolled",
        scrolled,
        "position",
        position);
  }
}
