package dev.chromecdp.core;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class CsvTest {
  @Test
  void cellsAreQuotedAndValuesKeepTheirForm() {
    assertEquals(
        "Oslo,\"a, \"\"b\"\"\",-1.5,-2,true,\"\",\"[1,2]\"",
        Csv.line(Arrays.asList("Oslo", "a, \"b\"", -1.5, "-2", true, null, List.of(1, 2))));
  }

  @Test
  void textCannotBecomeAFormula() {
    for (String text : List.of("=A1", "+A1", "-2+3", "@SUM(A1)", " =A1", "\t=A1", "＝A1")) {
      assertEquals('\'', Csv.line(List.of(text)).replace("\"", "").charAt(0), text);
    }
    assertEquals("a;'=A1", Csv.line(List.of("a;=A1")).replace("\"", ""));
  }
}
