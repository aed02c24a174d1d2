package dev.chromecdp.plugin.form;

import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.Selector;
import dev.chromecdp.addressing.input.Filling;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.verbs.Action;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "fill",
    header = "Replace what a field holds, and check that it took.",
    description =
        "Works on text fields, dates, times, ranges, colours and editors. A page may reformat the"
            + " value. If it takes the value back or cuts it short, the old one is restored and the"
            + " command fails.")
@Examples({"fill e7 'Kari Nordmann'", "fill --by label Due 2027-03-09", "fill '#amount' -- -12.50"})
public final class Fill extends Action {
  @Parameters(
      index = "0",
      paramLabel = "<selector>",
      description = "The field: CSS, a ref from snap, or as --by says.")
  private String selector = "";

  @Parameters(
      index = "1",
      paramLabel = "<value>",
      description = "What it should hold; '' empties it.")
  private String value = "";

  @Override
  public void validate(Settings settings) {
    Selector.of(selector, settings);
  }

  @Override
  protected Result act(Context context, Page page) {
    Filling filling = new Filling(page);
    String held =
        page.act(
            Selector.of(selector, context.settings()), element -> filling.fill(element, value));
    return Result.of(
        "value: " + Text.cut(held, 200).replace("\n", "\\n"), "filled", selector, "value", held);
  }
}
