package dev.chromecdp.plugin.recipes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RowFileTest {
  private static List<Row> read(String text) throws IOException {
    Path path = Files.writeString(Files.createTempFile("rows", ".txt"), text);
    try {
      RowFile file = new RowFile(path, new Columns(Set.of("city", "post_code")));
      List<Row> rows = file.read();
      file.columns().ignored(Set.of());
      return rows;
    } finally {
      Files.delete(path);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "city,post_code\n\"Rome, Lazio\",0.10",
        "\uFEFFCity,Post Code\r\n\r\n,\r\n\"Rome, Lazio\",0.10,\r\n",
        "sep=;\nCITY;post-code;note\nRome, Lazio;0.10;x\n",
        "Cities, 2027\n\npost code\tcity\r0.10\tRome, Lazio\r",
        "```csv\ncity,post_code\n\"Rome, Lazio\",0.10\n```\n",
        "city , post_code\n \"Rome, Lazio\" , 0.10\n",
        "\n{\"City\": \"Rome, Lazio\", \"post_code\": 0.10, \"more\": {\"city\": 1}}\r\n"
      })
  void everySpellingGivesTheSameRow(String text) throws IOException {
    assertEquals(
        List.of(Map.of("city", "Rome, Lazio", "post_code", "0.10")),
        read(text).stream().map(Row::cells).toList());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "city\n\"a\nb\"\n\nRome, Lazio#:5: this row has more cells",
        "city\nOslo\n\"Rome#:3: this is not CSV",
        "city,City\na,b#two columns",
        "city,post_code,price,weight\n,,$,(kg)\nOslo,1,2,3#:2: this looks like a line of units",
        "city,post_code\nOslo,1\n\nTotal,\"1,237.75\"#:4: this looks like a line of totals",
        "city,post_code\nOslo,1\nGrand Total,1#:3: this looks like a line of totals",
        "city,post_code\nOslo,1\nTOTAL GÉNÉRAL :,1#:3: this looks like a line of totals",
        "n;city;post_code\n1;Oslo;1\n;Subtotal:;EUR 1\n2;Rome;2#:3: this looks like a line of",
        "city\n\u001b[32mOslo\u001b[0m#:2: this row holds a terminal's colour codes",
        "city,postcod\na,b#post_code has no column",
        "Oslo\nRome#no header",
        "city\n#no rows",
        "{\"city\":1}\n{\"city\":#:2: this is not JSON"
      })
  void whatIsWrongIsNamed(String textAndMessage) {
    String[] parts = textAndMessage.split("#", 2);
    String message = assertThrows(Failure.class, () -> read(parts[0])).getMessage();
    assertTrue(message.contains(parts[1]), message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"city\nTotal", "city,post_code\nTotal,SW1A 1AA", "city,post_code\nTotale Nord,1"})
  void aRowMayBeCalledTotal(String text) throws IOException {
    assertEquals(1, read(text).size());
  }

  @Property(seed = "11")
  void aQuotedValueComesBackAsItWas(
      @ForAll @Chars({'a', ',', ';', '\t', '"', '\n', ' ', 'é'}) String value) throws IOException {
    String quoted = "\"x" + value.replace("\"", "\"\"") + "\"";
    List<Row> rows = read("city;post_code\n" + quoted + ";1\nlast;2");
    assertEquals("x" + value, rows.getFirst().cells().get("city"));
    assertEquals(3 + value.chars().filter(c -> c == '\n').count(), rows.getLast().line());
  }
}
