package dev.chromecdp.plugin.recipes;

import dev.chromecdp.core.Failure;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** The file of {@code --each}, which is CSV or lines of JSON. */
record RowFile(Path path, Columns columns) {
  private static final int LARGEST = 64 << 20;
  private static final int MOST_ROWS = 200_000;

  List<Row> read() {
    String text = text();
    List<Row> rows = new ArrayList<>();
    Consumer<Row> each =
        row -> {
          if (rows.size() == MOST_ROWS) {
            throw Failure.usage(
                "%s has more than %d rows".formatted(path, MOST_ROWS),
                "split it into several files");
          }
          rows.add(row);
        };
    if (text.stripLeading().startsWith("{")
        || path.toString().matches("(?i).*\\.(ndjson|jsonl?)")) {
      new JsonRows(this).read(text, each);
    } else {
      new CsvRows(this).read(text, each);
    }
    if (rows.isEmpty()) {
      throw Failure.usage(path + " has no rows", "add one for each run, below any header");
    }
    return rows;
  }

  Failure wrong(long line, String message, String hint) {
    return Failure.usage("%s:%d: %s".formatted(path, line, message), hint).with("line", line);
  }

  private String text() {
    try {
      if (!Files.isRegularFile(path) || Files.size(path) > LARGEST) {
        throw Failure.usage(
            path + " is not a file of at most 64 MB", "check the path after --each");
      }
      StringWriter text = new StringWriter();
      try (Reader reader = new UnicodeReader(Files.newInputStream(path))) {
        reader.transferTo(text);
      }
      if (text.getBuffer().indexOf("\0") >= 0) {
        throw notText();
      }
      return text.toString();
    } catch (CharacterCodingException _) {
      throw notText();
    } catch (IOException e) {
      throw Failure.usage(Failure.file("read", path, e).getMessage(), "check its permissions");
    }
  }

  private Failure notText() {
    return Failure.usage(path + " is not text in UTF-8", "in a spreadsheet, save it as CSV UTF-8");
  }
}
