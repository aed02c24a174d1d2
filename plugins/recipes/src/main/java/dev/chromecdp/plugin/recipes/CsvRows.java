package dev.chromecdp.plugin.recipes;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvReadFeature;
import tools.jackson.dataformat.csv.CsvSchema;

/**
 * Reads CSV as spreadsheets save it. The header is the record near the top that names most inputs,
 * which also tells the separator.
 */
record CsvRows(RowFile file) {
  private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
  private static final int LATEST_HEADER = 20;
  private static final Pattern TOTAL =
      Pattern.compile(
          """
          \\s* ((grand|sub) [\\x20-]?)?
          ( totals? | totale | totaal | totalt
          | sum | suma | summa | summe | somme
          | gesamt (summe|ergebnis)? | zwischensumme
          | итого | 合計 | 合计 | 总计 )
          (\\x20 g[eé]n[eé]ral)? \\s* :? \\s*
          """,
          Pattern.COMMENTS | Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);

  private static final Pattern UNIT = Pattern.compile("[\\p{Sc}%]|[(\\[]\\D{1,12}[)\\]]");

  /** It may have a unit, as "12 kg" does, or be the formula itself. */
  private static final Pattern FIGURE =
      Pattern.compile("=.*|\\P{L}*+|\\p{L}{0,3}+[\\P{L}&&\\D]*+\\d\\P{L}*+\\p{L}*+");

  private static final CsvMapper MAPPER =
      CsvMapper.builder().enable(CsvReadFeature.TRIM_SPACES).build();

  private record Cells(char separator, long line, List<String> texts) {
    /** So is the fence around a table that was copied from Markdown. */
    boolean isBlank() {
      return texts.stream().allMatch(String::isBlank) || texts.equals(List.of("```"));
    }
  }

  void read(String text, Consumer<Row> each) {
    Cells header = header(text);
    List<Optional<String>> inputs = header.texts.stream().map(file.columns()::inputFor).toList();
    for (Optional<String> input : inputs) {
      if (input.isPresent() && Collections.frequency(inputs, input) > 1) {
        throw file.wrong(header.line, "two columns are for " + input.get(), "rename or remove one");
      }
    }
    scan(
        text,
        header.separator,
        cells -> {
          if (cells.line > header.line && !cells.isBlank() && !cells.texts.equals(header.texts)) {
            requireData(cells, header);
            each.accept(row(cells, inputs));
          }
          return true;
        });
  }

  /** To skip such a line would be a guess too: a customer may be called Total. */
  private void requireData(Cells cells, Cells header) {
    List<String> given = cells.texts.stream().filter(text -> !text.isBlank()).toList();
    if (cells.texts.size() > 1
        && TOTAL.matcher(given.getFirst()).matches()
        && given.stream().skip(1).allMatch(FIGURE.asMatchPredicate())) {
      throw file.wrong(
          cells.line,
          "this looks like a line of totals, as it has only %s and figures"
              .formatted(Text.mention(given.getFirst())),
          "remove it; if it is a row to run, give the rows as NDJSON");
    } else if (cells.line == header.line + 1
        && cells.texts.size() > 1
        && given.stream().allMatch(UNIT.asMatchPredicate())) {
      throw file.wrong(
          cells.line,
          "this looks like a line of units",
          "remove it; if it is a row to run, move it down");
    } else if (given.stream().anyMatch(text -> text.indexOf('\u001b') >= 0)) {
      throw file.wrong(
          cells.line, "this row holds a terminal's colour codes", "save it without colours");
    }
  }

  /** An empty cell gives no value, so that its input has its default. */
  private Row row(Cells cells, List<Optional<String>> inputs) {
    Map<String, String> values = new HashMap<>();
    for (int i = 0; i < cells.texts.size(); i++) {
      String text = cells.texts.get(i);
      if (!text.isBlank() && i >= inputs.size()) {
        throw file.wrong(
            cells.line,
            "this row has more cells than the header's " + inputs.size(),
            "put a value that holds %s in double quotes"
                .formatted(Text.quote(String.valueOf(cells.separator))));
      } else if (!text.isBlank()) {
        inputs.get(i).ifPresent(input -> values.put(input, text.replace("\r\n", "\n")));
      }
    }
    return new Row(cells.line, Map.copyOf(values));
  }

  private Cells header(String text) {
    List<Cells> top = new ArrayList<>();
    List<Failure> mistakes = new ArrayList<>();
    for (char separator : SEPARATORS) {
      int before = top.size();
      try {
        scan(
            text,
            separator,
            cells -> cells.isBlank() || (top.add(cells) && top.size() - before < LATEST_HEADER));
      } catch (Failure failure) {
        mistakes.add(failure); // Quotes make no sense under the wrong separator.
      }
    }
    return top.stream()
        .filter(cells -> file.columns().matches(cells.texts) > 0)
        .max(
            Comparator.<Cells>comparingLong(cells -> file.columns().matches(cells.texts))
                .thenComparingInt(
                    cells -> (int) cells.texts.stream().filter(name -> !name.isBlank()).count()))
        .orElseThrow(
            () ->
                top.isEmpty() && !mistakes.isEmpty()
                    ? mistakes.getFirst()
                    : Failure.usage(
                        file.path() + " has no header that names an input of the recipe",
                        "begin it with a line such as " + file.columns().header()));
  }

  private void scan(String text, char separator, Predicate<Cells> goOn) {
    long line = 1;
    try (JsonParser parser =
        MAPPER.reader(CsvSchema.emptySchema().withColumnSeparator(separator)).createParser(text)) {
      while (parser.nextToken() != null) {
        List<String> texts = new ArrayList<>();
        while (parser.nextToken() == JsonToken.VALUE_STRING) {
          texts.add(parser.getString());
        }
        if (!goOn.test(new Cells(separator, line, texts))) {
          return;
        }
        line += texts.stream().mapToLong(cell -> (cell + ".").lines().count() - 1).sum() + 1;
      }
    } catch (JacksonException e) {
      throw file.wrong(
          line,
          "this is not CSV: " + e.getOriginalMessage(),
          "close each quote, and write a quote inside quotes twice");
    }
  }
}
