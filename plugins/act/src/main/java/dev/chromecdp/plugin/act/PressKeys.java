package dev.chromecdp.plugin.act;

import dev.chromecdp.addressing.Outcome;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.Selector;
import dev.chromecdp.addressing.input.Stroke;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.verbs.Action;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "key",
    header = "Press keys: a named key, a character, a chord, or several in turn.",
    description =
        "With a selector, the element gets the focus first. Without one, the keys go to whatever"
            + " has it. cmd is Meta on every platform. To enter text, use type or fill.")
@Examples({
  "key Escape",
  "key --repeat 3 ArrowDown",
  "key --by name Description cmd+a",
  "key 'End shift+Home Backspace'",
  "key ArrowRight --hold 500ms"
})
public final class PressKeys extends Action {
  private static final int MOST_REPEATS = 100;

  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "<selector>",
      description = "The element to focus first: CSS, a ref from snap, or as --by says.")
  private @Nullable String first;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "<keys>",
      description = "Such as Escape, a, ctrl+shift+k, or 'End shift+Home Backspace'.")
  private @Nullable String second;

  @Option(names = "--repeat", paramLabel = "<n>", description = "Press them this often, 1 to 100.")
  private int repeat = 1;

  @Option(names = "--delay", paramLabel = "<duration>", description = "Pause between repeats.")
  private Duration delay = Duration.ZERO;

  @Option(names = "--hold", paramLabel = "<duration>", description = "Keep each key down so long.")
  private Duration hold = Duration.ZERO;

  @Override
  public void validate(Settings settings) {
    if (repeat < 1 || repeat > MOST_REPEATS) {
      throw Failure.usage("--repeat cannot be " + repeat, "give a number from 1 to 100");
    }
    Checks.fitsTimeout(
        hold.multipliedBy((long) repeat * strokes().size()).plus(delay.multipliedBy(repeat - 1)),
        settings);
    var _ = selector(settings);
  }

  @Override
  protected Result act(Context context, Page page) {
    List<Stroke> strokes = strokes();
    List<Stroke> all = Collections.nCopies(repeat, strokes).stream().flatMap(List::stream).toList();
    Optional<Focused> focused;
    try (Typist typist = new Typist(page, all, hold)) {
      Supplier<Boolean> rest =
          () -> {
            typist.press(strokes.size(), delay);
            return true;
          };
      selector(context.settings())
          .ifPresentOrElse(
              selector ->
                  page.act(
                      selector,
                      element ->
                          Outcome.of(element.call(Focused.KEYS, "takeFocus", true))
                              .then(found -> typist.begin(element.document().element(found)))
                              .map(_ -> rest.get())),
              () -> page.tab().exclusively(page.deadline(), rest));
      focused = typist.isLeaving() ? Optional.empty() : Focused.afterwards(page);
    }
    List<String> names = strokes.stream().map(Stroke::toString).toList();
    String words = focused.map(Focused::words).orElse(null);
    return Result.of(
        "keys: "
            + String.join(" ", names)
            + (repeat > 1 ? " ×" + repeat : "")
            + (words == null ? "" : "\nfocused: " + words),
        "keys",
        names,
        "repeat",
        repeat,
        "focused",
        words,
        "focused_id",
        focused.map(Focused::id).orElse(null));
  }

  /** A lone argument is the keys. */
  private List<Stroke> strokes() {
    return Stroke.sequence(second != null ? second : Objects.requireNonNullElse(first, ""));
  }

  private Optional<Selector> selector(Settings settings) {
    return Optional.ofNullable(second == null ? null : first)
        .map(text -> Selector.of(text, settings));
  }
}
