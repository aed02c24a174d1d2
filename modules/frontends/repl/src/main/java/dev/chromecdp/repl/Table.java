package dev.chromecdp.repl;

import dev.chromecdp.core.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** Rows under headers, fitted to a width. {@code notes} follow it. */
record Table(List<String> headers, List<List<String>> rows, List<String> notes) {
  private static final int GAP = 2;
  private static final int NARROWEST = 6;
  private static final Pattern HANDLE = Pattern.compile("^(e\\d+$|@\\d+\\b)");
  private static final Pattern NUMBER = Pattern.compile("(-?\\d[\\d,.]*%?)?");

  /** Nothing if there are too many columns for any to be read. */
  Optional<List<AttributedString>> lines(int width) {
    List<List<String>> all = Stream.concat(Stream.of(headers), rows.stream()).toList();
    int[] widths = new int[all.stream().mapToInt(List::size).max().orElse(0)];
    Arrays.setAll(
        widths,
        column ->
            all.stream().mapToInt(row -> cell(row, column, width).columnLength()).max().orElse(0));
    int room = width - 1 - GAP * (widths.length - 1);
    OptionalInt widest =
        IntStream.iterate(width, most -> most >= NARROWEST, most -> most - 1)
            .filter(most -> IntStream.of(widths).map(each -> Math.min(each, most)).sum() <= room)
            .findFirst();
    if (widths.length == 0 || widest.isEmpty()) {
      return Optional.empty();
    }
    boolean cut = IntStream.of(widths).anyMatch(each -> each > widest.getAsInt());
    Arrays.setAll(widths, column -> Math.min(widths[column], widest.getAsInt()));
    List<Boolean> numeric =
        IntStream.range(0, widths.length)
            .mapToObj(
                column ->
                    rows.stream()
                        .allMatch(row -> NUMBER.matcher(cell(row, column, width)).matches()))
            .toList();
    List<AttributedString> lines = new ArrayList<>();
    lines.add(line(headers, widths, numeric, Styles.STRONG));
    lines.add(
        line(IntStream.of(widths).mapToObj("─"::repeat).toList(), widths, numeric, Styles.FAINT));
    rows.forEach(row -> lines.add(line(row, widths, numeric, Styles.PLAIN)));
    notes.forEach(note -> lines.add(new AttributedString(note, Styles.FAINT)));
    if (cut) {
      lines.add(new AttributedString("(cut to fit; --json gives it whole)", Styles.FAINT));
    }
    return Optional.of(lines);
  }

  private static AttributedString line(
      List<String> row, int[] widths, List<Boolean> numeric, AttributedStyle style) {
    AttributedStringBuilder line = new AttributedStringBuilder();
    int owed = 0;
    for (int column = 0; column < widths.length; column++) {
      AttributedString cell = fitted(cell(row, column, widths[column]), widths[column]);
      int spare = widths[column] - cell.columnLength();
      if (cell.length() > 0) {
        line.append(" ".repeat(owed + (numeric.get(column) ? spare : 0)));
        line.append(new AttributedString(cell.toString(), style).styleMatches(HANDLE, Styles.REF));
        owed = (numeric.get(column) ? 0 : spare) + GAP;
      } else {
        owed += spare + GAP;
      }
    }
    return line.toAttributedString();
  }

  private static AttributedString fitted(AttributedString cell, int width) {
    return cell.columnLength() <= width
        ? cell
        : new AttributedString(cell.columnSubSequence(0, width - 1) + "…");
  }

  /** Enough of a cell to fill the width and show that it is too long, however its marks combine. */
  private static AttributedString cell(List<String> row, int column, int width) {
    return new AttributedString(
        column < row.size() ? Styles.oneLine(Text.cut(row.get(column), 4 * width + 4)) : "");
  }
}
