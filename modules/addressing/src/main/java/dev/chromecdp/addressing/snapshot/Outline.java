package dev.chromecdp.addressing.snapshot;

import static java.util.stream.Collectors.joining;

import dev.chromecdp.core.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Items as indented lines: no line for a wrapper, and one for a whole row. */
public final class Outline {
  private static final Set<String> CELLS = Set.of("cell", "gridcell", "columnheader", "rowheader");
  private static final Set<String> URGENT = Set.of("alert", "status", "dialog", "alertdialog");
  private static final Set<String> NEVER_INLINE =
      Set.of(
          "row",
          "listitem",
          "iframe",
          "table",
          "dialog",
          "alertdialog",
          "form",
          "article",
          "tabpanel");

  private static final List<String> OUR_OPENINGS =
      List.of("…", "- ", "+ ", "alert", "dialog", "iframe");

  private static final int MOST_OPTIONS = 25;
  private static final int MOST_INLINE = 24;

  private final List<Line> lines = new ArrayList<>();

  /**
   * One line.
   *
   * @param item what it shows, with only those children that are on the line too
   * @param parent the index of the line that it is indented under, or -1
   * @param urgent whether it is part of an alert or a dialog
   */
  public record Line(int depth, String text, Item item, int parent, boolean urgent) {
    @Override
    public String toString() {
      return "  ".repeat(depth) + text;
    }
  }

  private Outline() {}

  public static List<Line> of(List<Item> items) {
    Outline outline = new Outline();
    items.forEach(item -> outline.add(item, -1));
    return outline.lines;
  }

  private void add(Item item, int parent) {
    boolean inline =
        item.children().isEmpty()
            || ((isWrapper(item) || isChoice(item) || !item.ref().isEmpty()) && fitsOneLine(item));
    if (!inline && isWrapper(item) && item.name().isEmpty() && item.ref().isEmpty()) {
      item.children().forEach(child -> add(child, parent));
      return;
    }
    Line above = parent < 0 ? null : lines.get(parent);
    StringBuilder text = new StringBuilder();
    Item shown = inline ? item : item.withChildren(List.of());
    write(shown, text);
    lines.add(
        new Line(
            above == null ? 0 : above.depth() + 1,
            text.toString(),
            shown,
            parent,
            URGENT.contains(item.role()) || (above != null && above.urgent())));
    int index = lines.size() - 1;
    if (!inline) {
      item.children().forEach(child -> add(child, index));
    }
  }

  private static boolean isWrapper(Item item) {
    return item.role().equals("row")
        || item.role().equals("listitem")
        || CELLS.contains(item.role());
  }

  /** A native list, whose options have no refs: select takes them by name. */
  private static boolean isChoice(Item item) {
    return !item.children().isEmpty()
        && item.children().getFirst().role().equals("option")
        && item.children().getFirst().ref().isEmpty();
  }

  private static boolean fitsOneLine(Item item) {
    if (isChoice(item)) {
      return true;
    }
    int most = item.role().equals("row") ? Integer.MAX_VALUE : isWrapper(item) ? MOST_INLINE : 0;
    return childrenMayBeInline(item, most);
  }

  private static boolean childrenMayBeInline(Item item, int most) {
    for (Item child : item.children()) {
      if (NEVER_INLINE.contains(child.role())
          || URGENT.contains(child.role())
          || !(isChoice(child) || childrenMayBeInline(child, MOST_INLINE))) {
        return false;
      }
    }
    return item.children().size() <= most;
  }

  /**
   * Whether text could pass for a ref, a role, a state or a cell's end. A regex is too slow here.
   */
  private static boolean looksLikeOurs(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean ref =
          c == 'e'
              && (i == 0 || text.charAt(i - 1) == ' ')
              && i + 1 < text.length()
              && Character.isDigit(text.charAt(i + 1));
      if (ref || c == '"' || c == '|' || c == '[') {
        return true;
      }
    }
    for (String opening : OUR_OPENINGS) {
      if (text.startsWith(opening)) {
        return true;
      }
    }
    return false;
  }

  private static void write(Item item, StringBuilder text) {
    int start = text.length();
    if (item.ref().isEmpty() && (item.role().equals("text") || isWrapper(item))) {
      text.append(looksLikeOurs(item.name()) ? Text.quote(item.name()) : item.name());
    } else {
      text.append(item.ref()).append(item.ref().isEmpty() ? "" : " ").append(item.role());
      text.append(item.name().isEmpty() ? "" : " " + Text.quote(item.name()));
    }
    text.append(item.value().isEmpty() ? "" : " = " + Text.quote(item.value()));
    text.append(
        item.states().isEmpty()
            ? ""
            : (text.length() > start ? " [" : "[") + String.join(" ", item.states()) + "]");
    text.append(item.note().isEmpty() ? "" : " (" + item.note() + ")");
    if (isChoice(item)) {
      int more = item.children().size() - MOST_OPTIONS;
      text.append(
          item.children().stream()
              .limit(MOST_OPTIONS)
              .map(option -> Text.quote(option.name()))
              .collect(joining(" ", " options: ", more > 0 ? " and " + more + " more" : "")));
      return;
    }
    for (int i = 0; i < item.children().size(); i++) {
      text.append(i > 0 && item.role().equals("row") ? " | " : text.length() > start ? " " : "");
      write(item.children().get(i), text);
    }
  }
}
