package dev.chromecdp.plugin.form;

import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.Selector;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.By;
import dev.chromecdp.core.settings.Match;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.verbs.Action;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "select",
    header = "Choose an option in a dropdown, and check that it took.",
    description =
        "Works on native lists, comboboxes, menus, searchable and cascading lists, and groups of"
            + " radio buttons. An exact label beats a part of one, and a label beats a value. In a"
            + " list of several choices, it adds to them.")
@Examples({
  "select Country Norway",
  "select --by css '#size' L",
  "select 'Time type' 'Projects > Acme > Design'",
  "select Owner 'Kari Nordmann' --filter kari"
})
public final class Select extends Action {
  @Parameters(
      index = "0",
      paramLabel = "<field>",
      description = "The field: its name, a ref from snap, or as --by says.")
  private String field = "";

  @Parameters(
      index = "1",
      paramLabel = "<option>",
      description = "The option's label or value, or a path through levels: 'A > B'.")
  private String option = "";

  @CommandLine.Option(
      names = "--option-match",
      paramLabel = "<mode>",
      description = "How each level matches: contains (the default), exact or regex.")
  private Match match = Match.CONTAINS;

  @CommandLine.Option(
      names = "--filter",
      paramLabel = "<text>",
      description = "Type this into the list's search box first.")
  private @Nullable String filter;

  @CommandLine.Option(
      names = "--sep",
      paramLabel = "<char>",
      description = "What separates the levels of a path (default >).")
  private String separator = ">";

  @Override
  public void validate(Settings settings) {
    Selector.of(field, settings, By.NAME);
    if (separator.isBlank()) {
      throw Failure.usage("--sep is empty", "give a character that is in no label, such as '|'");
    }
    if (filter != null && (filter.isEmpty() || filter.contains("\n"))) {
      throw Failure.usage("--filter must be one line of text", "give the text to search for");
    }
    Choice.of(option, separator, match, filter);
  }

  @Override
  protected Result act(Context context, Page page) {
    Choosing choosing = new Choosing(page);
    Choice choice = Choice.of(option, separator, match, filter);
    Choosing.Chosen chosen =
        page.act(
            Selector.of(field, context.settings(), By.NAME),
            element -> choosing.choose(Control.of(element), choice));
    String label = Text.cut(chosen.label(), 200);
    return Result.of(
        "selected: " + label,
        "field",
        field,
        "selected",
        chosen.selected(),
        "widget",
        chosen.widget(),
        "label",
        label);
  }
}
