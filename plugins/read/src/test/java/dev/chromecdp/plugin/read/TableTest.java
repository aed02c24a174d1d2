package dev.chromecdp.plugin.read;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.Json;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class TableTest {
  @Property(seed = "1")
  void whateverTheSpansEveryRowIsAsWideAndKeepsItsCells(
      @ForAll @Size(max = 8) List<@Size(min = 1, max = 5) List<@IntRange(max = 8) Integer>> spans) {
    List<List<Map<String, Object>>> rows =
        IntStream.range(0, spans.size())
            .mapToObj(
                row ->
                    spans.get(row).stream()
                        .map(
                            span ->
                                Json.object(
                                    "text",
                                    "r" + row,
                                    "header",
                                    false,
                                    "column",
                                    0,
                                    "across",
                                    1 + span % 3,
                                    "down",
                                    1 + span / 3))
                        .toList())
            .toList();
    Table table = Table.of(Json.tree(rows));
    assertEquals(spans.size(), table.rows().size());
    for (int row = 0; row < spans.size(); row++) {
      assertEquals(table.rows().getFirst().size(), table.rows().get(row).size());
      assertTrue(Collections.frequency(table.rows().get(row), "r" + row) >= spans.get(row).size());
    }
  }
}
