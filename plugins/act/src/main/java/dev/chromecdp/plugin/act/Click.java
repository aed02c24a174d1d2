package dev.chromecdp.plugin.act;

import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.Selector;
import dev.chromecdp.addressing.input.Button;
import dev.chromecdp.addressing.input.Pointer;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.verbs.Action;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "click",
    header = "Click an element.",
    description =
        "Waits until it is visible, enabled, still and uncovered. If anything else would get the"
            + " click, it is withheld.")
@Examples({
  "click e12",
  "click '#save' --wait-text Saved",
  "click --by name 'Sign in' --role button",
  "click --by name Delete --in-row INV-7 --on-dialog accept"
})
public final class Click extends Action {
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
    Pointer pointer = new Pointer(page, Set.of());
    page.act(
        Selector.of(selector, context.settings()),
        element -> pointer.click(element, Button.LEFT, 1));
    return Result.of("clicked: " + selector, "clicked", selector);
  }
}
