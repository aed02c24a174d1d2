package dev.chromecdp.plugin.act;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.Selector;
import dev.chromecdp.addressing.input.Point;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.By;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.core.settings.Values;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import java.time.Duration;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "drag",
    header = "Press, move and release: reorder a list, move a card, set a slider, draw.",
    description =
        "Works with pointer events and with HTML's own drag and drop. It fails if the drop is"
            + " refused, or if nothing on the page follows the drag.")
@Examples({
  "drag --by name 'Task A' --to Done",
  "drag '#card' --to-at 900,300",
  "drag '.slider .thumb' --dx 80",
  "drag --at 120,400 --to-at 620,400 --steps 30"
})
public final class Drag extends PointerAction {
  private static final int MOST_STEPS = 100;

  @Option(names = "--to", paramLabel = "<selector>", description = "The element to drop on.")
  private @Nullable String to;

  @Option(
      names = "--to-by",
      paramLabel = "<mode>",
      description = "How to read --to. Default: as --by.")
  private @Nullable String toBy;

  @Option(names = "--to-at", paramLabel = "<x,y>", description = "The point to drop at.")
  private @Nullable Point toAt;

  @Option(names = "--dx", paramLabel = "<px>", description = "Drop this far to the right.")
  private @Nullable Double dx;

  @Option(names = "--dy", paramLabel = "<px>", description = "Drop this far down.")
  private @Nullable Double dy;

  @Option(
      names = "--steps",
      paramLabel = "<n>",
      description = "Moves on the way, 1 to 100. Default: 10.")
  private int steps = 10;

  @Option(
      names = "--hold",
      paramLabel = "<duration>",
      description = "Pause after the press, for a long press.")
  private Duration hold = Duration.ZERO;

  @Override
  public Access access() {
    return "jspath".equalsIgnoreCase(toBy) ? Access.SCRIPT : Access.ACT;
  }

  @Override
  public void validate(Settings settings) {
    super.validate(settings);
    var _ = destination(settings);
    Checks.fitsTimeout(hold, settings);
    if (steps < 1 || steps > MOST_STEPS) {
      throw Failure.usage("--steps cannot be " + steps, "give a number from 1 to 100");
    }
  }

  @Override
  protected Result act(Context context, Page page) {
    Dragging dragging =
        new Dragging(page, held.get(), destination(context.settings()), steps, hold);
    Dragging.Path path =
        selector == null
            ? dragging.from(requireNonNull(at))
            : dragging.from(Selector.of(selector, context.settings()));
    String name = requireNonNullElse(selector, path.from().toString());
    return Result.of(
        "dragged: %s to %s%s"
            .formatted(
                name,
                requireNonNullElse(to, path.to()),
                path.shown() ? "" : " (the page listened, and showed no change)"),
        "action",
        "drag",
        "from",
        Json.object(
            "x", Point.plain(path.from().x()), "y", Point.plain(path.from().y()), "name", name),
        "to",
        Json.object(
            "x",
            Point.plain(path.to().x()),
            "y",
            Point.plain(path.to().y()),
            "name",
            to,
            "at",
            toAt == null ? null : true),
        "steps",
        steps,
        "modifiers",
        held.get(),
        "unchanged",
        path.shown() ? null : true);
  }

  private Destination destination(Settings settings) {
    boolean delta = dx != null || dy != null;
    if (Stream.of(to != null, toAt != null, delta).filter(given -> given).count() != 1) {
      throw Failure.usage(
          "drag needs one destination", "give one of --to, --to-at, or --dx and --dy");
    } else if (to != null) {
      return new Destination.Onto(Selector.plain(to, settings, mode()));
    } else if (toBy != null) {
      throw Failure.usage("--to-by says how to read --to, which is not given", "leave out --to-by");
    } else if (toAt != null) {
      return new Destination.At(toAt);
    }
    Destination.Away away =
        new Destination.Away(requireNonNullElse(dx, 0.0), requireNonNullElse(dy, 0.0));
    Checks.distance(away.right(), away.down());
    if (away.right() == 0 && away.down() == 0) {
      throw Failure.usage("a drag of no distance is a click", "give --dx or --dy a distance");
    }
    return away;
  }

  private @Nullable By mode() {
    try {
      return toBy == null ? null : Values.choice(By.class, toBy);
    } catch (IllegalArgumentException e) {
      throw Failure.usage(
          "--to-by cannot be %s: %s".formatted(Text.mention(String.valueOf(toBy)), e.getMessage()),
          "give a mode that --by takes");
    }
  }
}
