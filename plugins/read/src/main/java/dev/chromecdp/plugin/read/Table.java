package dev.chromecdp.plugin.read;

import static java.util.stream.Collectors.joining;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A table laid out so that every row has a text for each column. A cell that spans is repeated. */
record Table(List<String> headers, List<List<String>> rows) {
  private static final int MOST_CELLS = 5_000_000;

  /** {@code column} counts from 1, and is 0 if the cell just comes next. */
  private record Cell(String text, boolean header, int column, int across, int down) {}

  /** From the rows that tables.js gives. */
  static Table of(JsonNode drawn) {
    List<List<Cell>> given =
        drawn.valueStream().map(row -> row.valueStream().map(Table::cell).toList()).toList();
    List<List<Cell>> laid = layOut(given);
    int first =
        IntStream.range(0, given.size())
            .filter(i -> isHeader(given.get(i)))
            .findFirst()
            .orElse(given.size());
    int end = Math.min(first + 1, given.size());
    // A header that spans columns is a group, and the next row of headers names its members.
    while (end < given.size()
        && isHeader(given.get(end))
        && given.get(end - 1).stream().anyMatch(cell -> cell.across() > 1)) {
      end++;
    }
    return new Table(
        headers(laid.subList(first, end)),
        Stream.concat(laid.subList(0, first).stream(), laid.subList(end, laid.size()).stream())
            .map(row -> row.stream().map(Cell::text).toList())
            .toList());
  }

  private static Cell cell(JsonNode cell) {
    return cell.isString()
        ? new Cell(cell.asString(), false, 0, 1, 1)
        : new Cell(
            cell.path("text").asString(),
            cell.path("header").asBoolean(),
            cell.path("column").asInt(),
            cell.path("across").asInt(),
            cell.path("down").asInt());
  }

  /** An empty corner does not count against a row of headers. */
  private static boolean isHeader(List<Cell> row) {
    return 2 * row.stream().filter(Cell::header).count()
        > row.stream().filter(cell -> cell.header() || !cell.text().isEmpty()).count();
  }

  /** Only a column in which some cell begins is kept, so that an overlong span adds none. */
  private static List<List<Cell>> layOut(List<List<Cell>> given) {
    List<Map<Integer, Cell>> slots =
        given.stream().<Map<Integer, Cell>>map(_ -> new HashMap<>()).toList();
    Set<Integer> columns = new TreeSet<>();
    long filled = 0;
    for (int row = 0; row < given.size(); row++) {
      int column = 1;
      for (Cell cell : given.get(row)) {
        column = cell.column() > 0 ? cell.column() : column;
        while (cell.column() == 0 && slots.get(row).containsKey(column)) {
          column++;
        }
        columns.add(column);
        List<Map<Integer, Cell>> spanned =
            slots.subList(row, Math.min(row + cell.down(), slots.size()));
        filled += (long) spanned.size() * cell.across();
        requireRoom(Math.max(filled, (long) columns.size() * slots.size()));
        for (Map<Integer, Cell> each : spanned) {
          for (int i = 0; i < cell.across(); i++) {
            each.put(column + i, cell);
          }
        }
        column += cell.across();
      }
    }
    Cell blank = new Cell("", false, 0, 1, 1);
    return slots.stream()
        .map(row -> columns.stream().map(column -> row.getOrDefault(column, blank)).toList())
        .toList();
  }

  private static void requireRoom(long cells) {
    if (cells > MOST_CELLS) {
      throw new Failure(
          ErrorCode.GENERIC,
          "the table spans more than " + MOST_CELLS + " cells",
          "read it with text");
    }
  }

  /** A header over all the columns is a title, and says nothing of any one. */
  private static List<String> headers(List<List<Cell>> levels) {
    List<List<Cell>> telling =
        IntStream.range(0, levels.size())
            .filter(i -> i == levels.size() - 1 || levels.get(i).stream().distinct().count() > 1)
            .mapToObj(levels::get)
            .toList();
    return IntStream.range(0, levels.isEmpty() ? 0 : levels.getFirst().size())
        .mapToObj(
            column ->
                telling.stream()
                    .map(level -> level.get(column).text())
                    .filter(text -> !text.isEmpty())
                    .distinct()
                    .collect(joining(" / ")))
        .toList();
  }
}
