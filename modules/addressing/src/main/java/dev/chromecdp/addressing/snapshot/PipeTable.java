package dev.chromecdp.addressing.snapshot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** Writes rows as a Markdown table, of which the first is the header. */
final class PipeTable {
  private static final int WIDEST_CELL = 50;

  private PipeTable() {}

  /** A cell that spans others is followed by empty ones. {@code line} writes a cell's parts. */
  static String of(List<JsonNode> rows, Function<JsonNode, String> line) {
    List<List<String>> table = new ArrayList<>();
    Map<Integer, Integer> takenUntil = new HashMap<>();
    for (JsonNode row : rows) {
      List<String> cells = new ArrayList<>();
      for (JsonNode cell : row.path("parts").valueStream().filter(JsonNode::isObject).toList()) {
        while (takenUntil.getOrDefault(cells.size(), 0) > table.size()) {
          cells.add("");
        }
        for (int i = 0; i < Math.min(cell.path("columns").asInt(1), WIDEST_CELL); i++) {
          takenUntil.put(cells.size(), table.size() + cell.path("rows").asInt(1));
          cells.add(i == 0 ? line.apply(cell.path("parts")).replace("|", "\\|") : "");
        }
      }
      table.add(cells);
    }
    table.removeIf(cells -> cells.stream().allMatch(String::isEmpty));
    if (table.isEmpty()) {
      return "";
    }
    // Markdown drops the cells that lie beyond the header.
    int width = table.stream().mapToInt(List::size).max().orElseThrow();
    table.getFirst().addAll(Collections.nCopies(width - table.getFirst().size(), ""));
    table.add(1, Collections.nCopies(width, "---"));
    return table.stream()
        .map(cells -> "| " + String.join(" | ", cells) + " |")
        .collect(Collectors.joining("\n"));
  }
}
