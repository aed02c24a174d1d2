package dev.chromecdp.plugin.act;

import dev.chromecdp.addressing.Outcome;
import dev.chromecdp.addressing.input.Viewport;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.time.Duration;
import java.util.Map;
import java.util.function.Predicate;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "window size",
    header = "Resize the real window, which all of its tabs share.",
    description =
        "The result is the size that the window took, which the screen may limit. To change only"
            + " what the page believes, use emulate viewport.")
@Examples("window size 1280 800")
public final class WindowSize implements Verb {
  private static final int LARGEST = 16_384;

  /** A window manager that has not done as asked by then is not going to. */
  private static final Duration PATIENCE = Duration.ofMillis(600);

  @Parameters(index = "0", paramLabel = "<width>", description = "In pixels, with the frame.")
  private int width;

  @Parameters(index = "1", paramLabel = "<height>", description = "In pixels, with the toolbars.")
  private int height;

  @Override
  public void validate(Settings settings) {
    if (Math.min(width, height) < 1 || Math.max(width, height) > LARGEST) {
      throw Failure.usage(
          "a window cannot measure %dx%d".formatted(width, height),
          "give a width and a height from 1 to " + LARGEST);
    }
  }

  @Override
  public Result run(Context context) {
    context.policy().requireBrowser();
    Window window = Window.of(context);
    Viewport viewport = Viewport.of(context.tab());
    viewport.measure(context.page(), window.id(), window.width(), window.height());
    if (!window.state().equals("normal")) {
      change(context, window, Map.of("windowState", "normal"), now -> now.state().equals("normal"));
    }
    Predicate<Window> fits = now -> now.width() == width && now.height() == height;
    Window sized = change(context, window, Map.of("width", width, "height", height), fits);
    viewport.follow(context.deadline());
    Viewport.settle(context.page());
    return fits.test(sized)
        ? sized
        : Result.of(
            sized.forPeople() + " (it would not take %dx%d)".formatted(width, height),
            "left",
            sized.left(),
            "top",
            sized.top(),
            "width",
            sized.width(),
            "height",
            sized.height(),
            "state",
            sized.state(),
            "clamped",
            true);
  }

  private static Window change(
      Context context, Window window, Map<String, ?> bounds, Predicate<Window> done) {
    context
        .deadline()
        .await(
            context
                .browser()
                .session()
                .send("Browser.setWindowBounds", "windowId", window.id(), "bounds", bounds),
            "the browser");
    Deadline patience = Deadline.in(PATIENCE);
    return context
        .page()
        .until(
            "the window",
            () -> {
              Window now = Window.of(context);
              return Outcome.when(done.test(now) || patience.passed()).map(_ -> now);
            });
  }
}
