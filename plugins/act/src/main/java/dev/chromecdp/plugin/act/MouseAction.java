package dev.chromecdp.plugin.act;

import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.input.Button;
import dev.chromecdp.addressing.input.Hit;
import dev.chromecdp.addressing.input.Mouse;
import dev.chromecdp.addressing.input.Point;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.verbs.Action;
import dev.chromecdp.verbs.Result;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** One step of the mouse. Its place and its buttons last until the next. */
abstract class MouseAction extends Action {
  @Parameters(
      arity = "0..2",
      paramLabel = "<x,y>",
      hideParamSyntax = true,
      description = "A point of the viewport in CSS pixels. Default: where the mouse is.")
  private List<String> coordinate = List.of();

  @Option(names = "--at", paramLabel = "<x,y>", description = "The point, as other verbs take it.")
  private @Nullable Point at;

  @Mixin private final HeldKeys held = new HeldKeys();

  @Override
  public void validate(Settings settings) {
    var _ = held.get();
    var _ = given();
  }

  final Optional<Point> given() {
    if (coordinate.isEmpty()) {
      return Optional.ofNullable(at);
    } else if (at != null) {
      throw Failure.usage("the point is given twice", "leave out --at");
    }
    String text = String.join(",", coordinate);
    try {
      return Optional.of(Point.parse(text));
    } catch (IllegalArgumentException _) {
      throw Failure.usage(
          Text.mention(text) + " is not a point",
          "give x,y in CSS pixels, such as 512,340; hover moves to an element");
    }
  }

  final Result step(
      Page page, String action, @Nullable Button button, BiFunction<Mouse, Point, Hit> input) {
    Mouse mouse = new Mouse(page, held.get());
    Point point =
        given()
            .or(mouse::position)
            .orElseThrow(
                () ->
                    Failure.usage(
                        "the mouse has not been anywhere in this tab yet",
                        "give x,y, or use hover or mouse move first"));
    Hit.Summary hit = input.apply(mouse, point).summary();
    return Result.of(
        "mouse %s: %s on %s".formatted(action, point, hit),
        "action",
        action,
        "x",
        Point.plain(point.x()),
        "y",
        Point.plain(point.y()),
        "button",
        button,
        "modifiers",
        held.get(),
        "hit",
        hit);
  }
}
