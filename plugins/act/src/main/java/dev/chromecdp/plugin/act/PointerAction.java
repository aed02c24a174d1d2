package dev.chromecdp.plugin.act;

import static java.util.Objects.requireNonNull;

import dev.chromecdp.addressing.Element;
import dev.chromecdp.addressing.Outcome;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.Selector;
import dev.chromecdp.addressing.input.Button;
import dev.chromecdp.addressing.input.Hit;
import dev.chromecdp.addressing.input.Mouse;
import dev.chromecdp.addressing.input.Point;
import dev.chromecdp.addressing.input.Pointer;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.verbs.Action;
import dev.chromecdp.verbs.Result;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A verb that begins by bringing the pointer to an element, or to a coordinate. */
abstract class PointerAction extends Action {
  private static final List<Setting<?>> ADDRESSING =
      List.of(Setting.BY, Setting.ROLE, Setting.NTH, Setting.MATCH, Setting.IN_ROW);

  @Parameters(
      arity = "0..1",
      paramLabel = "<selector>",
      description = "The element: CSS, a ref from snap, or as --by says.")
  @Nullable String selector;

  @Option(
      names = "--at",
      paramLabel = "<x,y>",
      description = "A point of the viewport in CSS pixels, in place of an element.")
  @Nullable Point at;

  @Mixin final HeldKeys held = new HeldKeys();

  /**
   * Where the pointer acted.
   *
   * @param name the selector, or the coordinate
   * @param hit what was under a coordinate
   */
  record Spot(Point point, String name, Hit.@Nullable Summary hit) {
    @Override
    public String toString() {
      return hit == null ? name : name + " on " + hit;
    }
  }

  @Override
  public void validate(Settings settings) {
    var _ = held.get();
    if ((selector == null) == (at == null)) {
      throw Failure.usage(
          at == null ? "no element is named" : "--at takes the place of a selector",
          "give either a selector or --at x,y");
    } else if (selector != null) {
      Selector.of(selector, settings);
    }
    for (Setting<?> setting : ADDRESSING) {
      if (at != null && settings.flag(setting).isPresent()) {
        throw Failure.usage(
            setting.flag() + " describes an element, and --at names a point",
            "leave out " + setting.flag() + "; a drop target has --to-by");
      }
    }
  }

  /** Makes the attempt on the element, or does {@code there} at the coordinate. */
  final Spot reach(
      Page page, Function<Element, Outcome<Point>> attempt, BiFunction<Mouse, Point, Hit> there) {
    if (selector != null) {
      return new Spot(page.act(Selector.of(selector, page.settings()), attempt), selector, null);
    }
    Point point = requireNonNull(at);
    Hit hit = there.apply(new Mouse(page, held.get()), point);
    return new Spot(point, point.toString(), hit.summary());
  }

  final Spot click(Page page, Button button, int count) {
    Pointer pointer = new Pointer(page, held.get());
    return reach(
        page,
        element -> pointer.click(element, button, count),
        (mouse, point) ->
            Coordinates.visit(page, mouse, point, () -> mouse.click(point, button, count)));
  }

  final Result report(String action, Spot spot) {
    return Result.of(
        action + ": " + spot,
        "action",
        action,
        "x",
        Point.plain(spot.point().x()),
        "y",
        Point.plain(spot.point().y()),
        "name",
        spot.name(),
        "modifiers",
        held.get(),
        "hit",
        spot.hit());
  }
}
