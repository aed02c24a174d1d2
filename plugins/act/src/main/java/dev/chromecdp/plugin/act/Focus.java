package dev.chromecdp.plugin.act;

import dev.chromecdp.addressing.Element;
import dev.chromecdp.addressing.Outcome;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.Selector;
import dev.chromecdp.addressing.input.Delivery;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.verbs.Action;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "focus", header = "Give an element the keyboard's focus, without a click.")
@Examples({"focus '#search'", "focus --by label Email"})
public final class Focus extends Action {
  @Parameters(
      paramLabel = "<selector>",
      description = "The element: CSS, a ref from snap, or as --by says.")
  private String selector = "";

  @Override
  public void validate(Settings settings) {
    Selector.of(selector, settings);
  }

  @Override
  protected Result act(Context context, Page page) {
    page.act(Selector.of(selector, context.settings()), Focus::attempt);
    Optional<Focused> focused = Focused.afterwards(page);
    String words = focused.map(Focused::words).orElse(selector);
    return Result.of(
        "focused: " + words, "focused", words, "focused_id", focused.map(Focused::id).orElse(null));
  }

  private static Outcome<Boolean> attempt(Element element) {
    return Delivery.repeatable(
        element.document(), () -> Outcome.of(element.call(Focused.KEYS, "keepFocus")));
  }
}
