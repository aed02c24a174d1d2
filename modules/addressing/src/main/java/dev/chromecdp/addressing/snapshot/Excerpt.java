package dev.chromecdp.addressing.snapshot;

import dev.chromecdp.core.Text;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * As much of an outline as fits a budget. Alerts and dialogs come first, then what is in the
 * viewport, then what follows it, then what precedes it.
 */
public final class Excerpt {
  private static final int ROOM_FOR_NOTICE = 160;
  private static final int ROOM_FOR_GAP = 16;

  private final List<Outline.Line> lines;
  private final int budget;
  private final int longestLine;
  private final BitSet kept = new BitSet();
  private int room;

  /** A budget of 0 is no limit. */
  public Excerpt(List<Outline.Line> lines, int budget) {
    this.lines = lines;
    this.budget = budget;
    boolean fits =
        budget == 0
            || lines.stream().mapToLong(line -> line.depth() * 2L + line.text().length() + 1).sum()
                <= budget;
    longestLine = fits ? Integer.MAX_VALUE : Math.max(80, budget / 3);
    room = budget - ROOM_FOR_NOTICE;
    if (fits) {
      kept.set(0, lines.size());
      return;
    }
    int firstInView =
        IntStream.range(0, lines.size())
            .filter(i -> lines.get(i).item().inView() && !hasChildren(i))
            .findFirst()
            .orElse(0);
    keepWhileRoom(
        IntStream.range(0, lines.size()).filter(i -> lines.get(i).urgent() && isAlert(i)));
    keepWhileRoom(IntStream.range(0, lines.size()).filter(i -> lines.get(i).item().inView()));
    keepWhileRoom(IntStream.range(0, lines.size()).filter(i -> lines.get(i).urgent()));
    keepWhileRoom(IntStream.range(firstInView, lines.size()));
    keepWhileRoom(IntStream.iterate(firstInView, i -> i >= 0, i -> i - 1));
  }

  public boolean isWhole() {
    return longestLine == Integer.MAX_VALUE;
  }

  /** The items of the lines that are kept, in reading order. */
  public Stream<Item> items() {
    return kept.stream().mapToObj(lines::get).flatMap(line -> line.item().flattened());
  }

  /** The lines, with each gap marked and a last one that says how to get the rest. */
  public String text() {
    StringJoiner text = new StringJoiner("\n");
    for (int i = 0; i < lines.size(); ) {
      int next = kept.get(i) ? i + 1 : kept.nextSetBit(i) < 0 ? lines.size() : kept.nextSetBit(i);
      text.add(
          kept.get(i)
              ? Text.cut(lines.get(i).toString(), longestLine)
              : "… " + Text.count(next - i, "line"));
      i = next;
    }
    if (!isWhole()) {
      text.add(
          "… %d of %d lines fit %d characters; narrow with --grep, --role or --within, scroll, or use --budget 0"
              .formatted(kept.cardinality(), lines.size(), budget));
    }
    return text.toString();
  }

  private boolean hasChildren(int index) {
    return index + 1 < lines.size() && lines.get(index + 1).parent() == index;
  }

  private boolean isAlert(int index) {
    return index >= 0
        && (Set.of("alert", "status", "alertdialog").contains(lines.get(index).item().role())
            || isAlert(lines.get(index).parent()));
  }

  private void keepWhileRoom(IntStream indexes) {
    var _ = indexes.allMatch(this::keep);
  }

  /** A line comes with those that it is indented under. */
  private boolean keep(int index) {
    if (index < 0 || kept.get(index)) {
      return true;
    }
    Outline.Line line = lines.get(index);
    if (!keep(line.parent())) {
      return false;
    }
    boolean opensGap = index > 0 && !kept.get(index - 1) && !kept.get(index + 1);
    int cost = Math.min(line.toString().length(), longestLine) + 1 + (opensGap ? ROOM_FOR_GAP : 0);
    if (cost <= room) {
      room -= cost;
      kept.set(index);
    }
    return kept.get(index);
  }
}
