package dev.chromecdp.plugin.read;

import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.Selector;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.verbs.Action;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "attr rm", header = "Remove an attribute from an element.")
@Examples("attr rm '#due' readonly")
public final class AttrRemove extends Action {
  @Parameters(index = "0", paramLabel = "<selector>", description = Reading.SELECTOR)
  private String selector = "";

  @Parameters(index = "1", paramLabel = "<name>", description = "The attribute.")
  private String name = "";

  @Override
  public void validate(Settings settings) {
    Selector.of(selector, settings);
    Attribute.validateName(name);
  }

  @Override
  protected Result act(Context context, Page page) {
    Attribute.change(page, Selector.of(selector, context.settings()), name, null);
    return Result.of("removed: " + name, "removed", name);
  }
}
