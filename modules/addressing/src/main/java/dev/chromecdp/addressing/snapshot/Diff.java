package dev.chromecdp.addressing.snapshot;

import dev.chromecdp.core.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** The lines that one outline has and another has not. A line that only moved is unchanged. */
public record Diff(List<String> added, List<String> removed, int unchanged) {
  /** An outline's lines in the form in which they are compared. */
  public static List<String> lines(List<Outline.Line> outline) {
    return outline.stream().map(Outline.Line::text).toList();
  }

  public static Diff between(List<String> before, List<String> after) {
    List<String> added = without(after, before);
    return new Diff(added, without(before, after), after.size() - added.size());
  }

  /** For people, in at most about {@code budget} characters; 0 is no limit. */
  public String text(int budget) {
    StringJoiner text = new StringJoiner("\n").setEmptyValue("no change");
    List<String> all =
        Stream.concat(
                added.stream().map(line -> "+ " + line), removed.stream().map(line -> "- " + line))
            .toList();
    for (int i = 0; i < all.size(); i++) {
      if (budget > 0 && text.length() + all.get(i).length() > budget) {
        return text.setEmptyValue("")
            .add("… %s more; snap shows the page".formatted(Text.count(all.size() - i, "line")))
            .toString();
      }
      text.add(all.get(i));
    }
    return text.toString();
  }

  private static List<String> without(List<String> lines, List<String> others) {
    Map<String, Integer> spare = new HashMap<>();
    others.forEach(line -> spare.merge(line, 1, Integer::sum));
    return lines.stream().filter(line -> spare.merge(line, -1, Integer::sum) < 0).toList();
  }
}
