package dev.chromecdp.plugin.read;

import static java.util.stream.Collectors.joining;

import dev.chromecdp.addressing.Documents;
import dev.chromecdp.addressing.Element;
import dev.chromecdp.addressing.Obstacle;
import dev.chromecdp.addressing.Outcome;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.PageScript;
import dev.chromecdp.addressing.Selector;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Regex;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.By;
import dev.chromecdp.core.settings.Match;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(
    name = "grid",
    header = "Read a table or a grid as headers and rows.",
    description =
        "Prints a line for each row, with tabs between the cells. A field gives its value. It says"
            + " so when the page has drawn only some of the rows.")
@Examples({
  "grid",
  "grid Invoices",
  "grid invoices --match contains",
  "grid --nth 2",
  "grid --by css '#orders'"
})
public final class Grid implements Verb {
  private static final PageScript SCRIPT = PageScript.of(Grid.class, "tables.js");

  @Parameters(
      arity = "0..1",
      paramLabel = "<name>",
      description =
          "The table's accessible name, a ref to anything in it, or as --by says. Default: the"
              + " first table.")
  private @Nullable String name;

  private record Named(Element table, String name) {}

  @Override
  public Access access() {
    return Access.READ;
  }

  @Override
  public void validate(Settings settings) {
    Optional.ofNullable(name).ifPresent(text -> Selector.of(text, settings, By.NAME));
  }

  @Override
  public Result run(Context context) {
    Page page = context.page();
    Selector selector = name == null ? null : Selector.of(name, context.settings(), By.NAME);
    JsonNode drawn =
        selector == null || selector.by() == By.NAME
            ? page.until(
                name == null ? "a table" : "the table " + Text.mention(name),
                () -> page.documents().seeingAll(false, () -> byName(page)).map(Grid::read))
            : page.read(
                selector, element -> page.documents().seeingAll(false, () -> read(element)));
    if (drawn.isNull()) {
      throw new Failure(
          ErrorCode.TARGET_NOT_FOUND,
          selector + " is not a table, is in none and holds none",
          "read it with text, or with snap --within");
    }
    Table table = Table.of(drawn.path("rows"));
    String partial = drawn.path("partial").asString("");
    String lines =
        Stream.concat(
                Stream.of(table.headers()).filter(headers -> !headers.isEmpty()),
                table.rows().stream())
            .map(row -> String.join("\t", row))
            .collect(joining("\n"));
    return Result.content(
        (lines.isEmpty() ? "(the table is empty)" : lines)
            + (partial.isEmpty()
                ? ""
                : "\n(the page has drawn only " + partial + "; scroll or page for the rest)"),
        "headers",
        table.headers(),
        "rows",
        table.rows(),
        "count",
        table.rows().size(),
        "partial",
        partial.isEmpty() ? null : partial);
  }

  private static JsonNode read(Element element) {
    return element.call(SCRIPT, "read");
  }

  private Outcome<Element> byName(Page page) {
    List<Named> tables =
        page
            .documents()
            .askEach(
                document ->
                    document
                        .call(SCRIPT, "tables")
                        .valueStream()
                        .filter(_ -> Documents.isShown(document))
                        .map(
                            each ->
                                new Named(document.element(each.path(0)), each.path(1).asString()))
                        .toList())
            .stream()
            .flatMap(List::stream)
            .toList();
    List<Named> matches =
        tables.stream().filter(table -> isMeant(table.name(), page.settings())).toList();
    int nth = page.settings().flag(Setting.NTH).orElse(1);
    if (matches.size() >= nth) {
      return Outcome.ready(matches.get(nth - 1).table());
    }
    String names =
        tables.stream()
            .limit(10)
            .map(
                table -> table.name().isEmpty() ? "one without a name" : Text.mention(table.name()))
            .collect(joining(", "));
    return new Outcome.Blocked<>(
        new Obstacle(
            Obstacle.Kind.MISSING,
            tables.isEmpty()
                ? "the page shows none"
                : "the page has " + names + " (choose by name, with --nth, or with --by css)",
            failure ->
                failure.with(
                    "candidates",
                    tables.stream().limit(10).map(table -> table.table().describe()).toList())));
  }

  private boolean isMeant(String actual, Settings settings) {
    return name == null
        || switch (settings.flag(Setting.MATCH).orElse(Match.EXACT)) {
          case EXACT -> actual.equals(name.strip());
          case CONTAINS -> Text.containsIgnoringCase(actual, name.strip());
          case REGEX -> Regex.of(name).foundIn(actual);
        };
  }
}
