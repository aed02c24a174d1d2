package dev.chromecdp.plugin.crawl;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chromecdp.addressing.Element;
import dev.chromecdp.addressing.Finder;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.Selector;
import dev.chromecdp.core.Csv;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Output;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "extract",
    header = "Read named fields from the page, as JSON or CSV.",
    description = "It looks in JSON-LD, microdata, OpenGraph, and then at how the page is built.")
@Examples({
  "extract --schema '{\"name\":\"string\",\"price\":\"number\"}'",
  "extract --schema '{\"title\":\"string\",\"url\":\"string\"}' --multiple --csv '#results'"
})
public final class Extract implements Verb {
  private static final int MOST_ITEMS = 20_000;

  @Option(names = "--schema", required = true, paramLabel = "<schema>", description = Schema.HELP)
  private String schema = "";

  @Option(names = "--multiple", description = "A row for each item of a list.")
  private boolean multiple;

  @Option(names = "--csv", description = "Write CSV, as -o does for a name that ends in .csv.")
  private boolean csv;

  @Mixin private final Output output = new Output();

  @Parameters(
      arity = "0..1",
      paramLabel = "<selector>",
      description =
          "The part of the page to search. With --multiple, the list or each of its items.")
  private @Nullable String selector;

  @Override
  public Access access() {
    return Access.READ;
  }

  @Override
  public void validate(Settings settings) {
    var _ = Schema.of(schema, settings.environment());
    Optional.ofNullable(selector).ifPresent(text -> Selector.of(text, settings));
  }

  @Override
  public Result run(Context context) {
    Schema wanted = Schema.of(schema, context.environment());
    boolean many = multiple || wanted.list();
    if (output.isGiven()) {
      return output.write(
          context,
          "data.json",
          () -> read(context, wanted, many),
          found -> (text(found, wanted, many) + "\n").getBytes(UTF_8),
          (found, path) ->
              Result.of(
                  "wrote %s to %s".formatted(Text.count(found.rows().size(), "row"), path),
                  "path",
                  path.toString(),
                  "count",
                  found.rows().size()));
    }
    Extraction found = read(context, wanted, many);
    String text = text(found, wanted, many);
    Map<String, Object> fields = found.fields(many);
    if (csv) {
      fields.put("csv", text);
    }
    return new Result.Fields(text, true, fields);
  }

  private Extraction read(Context context, Schema wanted, boolean many) {
    Page page = context.page();
    Extraction found =
        selector == null
            ? page.steadily(() -> Extraction.of(page.documents().top(), List.of(), wanted, many))
            : within(page, Selector.of(selector, context.settings()), wanted, many);
    if (!context.settings().get(Setting.JSON)) {
      found.mistakes().forEach(mistake -> context.note("warning: " + mistake));
      if (!found.missing().isEmpty()) {
        context.note("not found: " + String.join(", ", found.missing()));
      }
    }
    return found;
  }

  private static Extraction within(Page page, Selector where, Schema wanted, boolean many) {
    return page.read(
        where,
        first -> {
          List<Element> scope = List.of(first);
          if (many && where.nth() == null) {
            Finder.Matches matches = new Finder(page, where).matches(MOST_ITEMS);
            if (matches.count() > MOST_ITEMS) {
              throw Failure.usage(
                  "more than %d elements match %s".formatted(MOST_ITEMS, where),
                  "name the list that holds them");
            }
            scope =
                matches.first().stream()
                    .map(Finder.Found::element)
                    .filter(each -> each.document().realm().equals(first.document().realm()))
                    .toList();
          }
          return Extraction.of(first.document(), scope, wanted, many);
        });
  }

  private String text(Extraction found, Schema wanted, boolean many) {
    if (csv || output.extension().equals("csv")) {
      return Stream.concat(
              Stream.of(wanted.names()),
              found.rows().stream().map(row -> row.valueStream().toList()))
          .map(Csv::line)
          .collect(Collectors.joining("\n"));
    }
    return many
        ? found.rows().stream().map(Json::write).collect(Collectors.joining(",\n ", "[", "]"))
        : Json.write(found.rows().getFirst());
  }
}
