package dev.chromecdp.plugin.form;

import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.Selector;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.verbs.Action;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Result;
import picocli.CommandLine.Parameters;

/** What {@code check} and {@code uncheck} share. */
abstract class Toggle extends Action {
  @Parameters(
      index = "0",
      paramLabel = "<selector>",
      description = "The control or its label: CSS, a ref from snap, or as --by says.")
  private String selector = "";

  private final boolean checked;

  Toggle(boolean checked) {
    this.checked = checked;
  }

  @Override
  public void validate(Settings settings) {
    Selector.of(selector, settings);
  }

  @Override
  protected Result act(Context context, Page page) {
    Checking checking = new Checking(page);
    boolean changed =
        page.act(
            Selector.of(selector, context.settings()),
            element -> checking.set(Control.of(element), checked));
    return Result.of(
        (changed ? "" : "already ") + (checked ? "checked: " : "unchecked: ") + selector,
        "checked",
        checked,
        "changed",
        changed);
  }
}
