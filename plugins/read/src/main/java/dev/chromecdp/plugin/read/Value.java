package dev.chromecdp.plugin.read;

import static java.util.stream.Collectors.joining;

import dev.chromecdp.addressing.Element;
import dev.chromecdp.addressing.Finder;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.PageScript;
import dev.chromecdp.addressing.Selector;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.By;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "value",
    header = "Read what a field holds.",
    description =
        "A password comes as bullets, and a hidden input as nothing. What is not a field gives its"
            + " text.")
@Examples({"value '#email'", "value --by label Country", "value --all input.hours"})
public final class Value implements Verb {
  private static final PageScript SCRIPT = PageScript.of(Value.class, "contents.js");

  /** Each element is an argument of the call, and a script's stack holds only so many. */
  private static final int AT_ONCE = 5000;

  @Parameters(paramLabel = "<selector>", description = Reading.SELECTOR)
  private String selector = "";

  @Option(names = "--all", description = "Every match of a CSS selector, without waiting for one.")
  private boolean all;

  /** {@code selected} has the labels of a list's chosen options. */
  record Held(
      String value,
      @Nullable Boolean masked,
      @Nullable Boolean checked,
      @Nullable List<String> selected)
      implements Result {
    @Override
    public String forPeople() {
      String labels = selected == null ? value : String.join(", ", selected);
      return "value: "
          + value
          + (masked == null ? "" : " (masked)")
          + (checked == null ? "" : checked ? " (checked)" : " (not checked)")
          + (labels.equals(value) ? "" : " (" + labels + ")");
    }
  }

  @Override
  public Access access() {
    return Access.READ;
  }

  @Override
  public void validate(Settings settings) {
    var _ = all ? everyMatch(settings) : Selector.of(selector, settings);
  }

  @Override
  public Result run(Context context) {
    if (!all) {
      return Reading.present(
          context, selector, element -> Json.as(Held.class, element.call(SCRIPT, "held")));
    }
    Page page = context.page();
    Finder finder = new Finder(page, everyMatch(context.settings()));
    List<String> values = page.steadily(() -> valuesOf(finder.matches(Integer.MAX_VALUE)));
    return Result.content(
        values.isEmpty()
            ? "(nothing matches)"
            : values.stream().map(Text::quote).collect(joining("\n")),
        "values",
        values,
        "count",
        values.size());
  }

  private Selector everyMatch(Settings settings) {
    return new Selector(
        By.CSS,
        selector,
        null,
        null,
        null,
        settings.flag(Setting.IN_ROW).orElse(null),
        settings.get(Setting.PIERCE));
  }

  private static List<String> valuesOf(Finder.Matches matches) {
    List<String> values = new ArrayList<>();
    matches.first().stream()
        .map(Finder.Found::element)
        .collect(Collectors.groupingBy(Element::document, LinkedHashMap::new, Collectors.toList()))
        .forEach(
            (document, elements) -> {
              for (List<Element> some :
                  elements.stream().gather(Gatherers.windowFixed(AT_ONCE)).toList()) {
                document
                    .call(SCRIPT, "values", some.toArray())
                    .forEach(value -> values.add(value.asString()));
              }
            });
    return values;
  }
}
