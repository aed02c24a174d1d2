package dev.chromecdp.core;

import java.util.List;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvSchema;
import tools.jackson.dataformat.csv.CsvWriteFeature;

/** Writes CSV in which text stays text: a spreadsheet takes none of it for a formula. */
public final class Csv {
  private static final Pattern FORMULA =
      Pattern.compile("[\\t\\r\\n]|[\\s\\p{Z}\\p{C}]*+[=+@＝＋＠－-]");
  private static final Pattern NUMBER = Pattern.compile("[+-]?\\d+(\\.\\d+)?");

  /** A spreadsheet that expects semicolons begins a new cell after one, in spite of our quotes. */
  private static final Pattern LATER_FORMULA =
      Pattern.compile("([;\\t\\r\\n])(?= *+\"*+[=@]| *+\"*+[+-][^\\s;]*[(|!])");

  private static final ObjectWriter WRITER =
      CsvMapper.builder()
          .enable(CsvWriteFeature.ALWAYS_QUOTE_EMPTY_STRINGS)
          .build()
          .writer(CsvSchema.emptySchema().withLineSeparator(""));

  private Csv() {}

  /**
   * One record, without a line break at its end. A cell is anything that {@link Json} writes: null
   * is empty, and a list or an object is its JSON. Secrets are masked.
   */
  public static String line(List<?> cells) {
    return WRITER.writeValueAsString(
        Json.tree(cells).valueStream().map(Csv::cell).toArray(String[]::new));
  }

  private static String cell(JsonNode value) {
    String text =
        Masking.document(
            value.isContainer() ? value.toString() : value.isNull() ? "" : value.asString(""));
    if (value.isNumber() || NUMBER.matcher(text).matches()) {
      return text;
    }
    return (FORMULA.matcher(text).lookingAt() ? "'" : "")
        + LATER_FORMULA.matcher(text).replaceAll("$1'");
  }
}
