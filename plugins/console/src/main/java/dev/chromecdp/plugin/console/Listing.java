package dev.chromecdp.plugin.console;

import dev.chromecdp.capture.Ring;
import dev.chromecdp.capture.console.Message;
import dev.chromecdp.verbs.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What {@code console} found.
 *
 * @param matched how many passed the filters, before {@code --limit}
 */
record Listing(
    List<Message> messages,
    int count,
    int matched,
    int buffered,
    long dropped,
    boolean truncated,
    @Nullable Boolean cleared,
    @Nullable String note)
    implements Result {

  static Listing of(
      Ring.Contents<Message> held,
      Predicate<Message> wanted,
      int limit,
      boolean cleared,
      @Nullable String note) {
    List<Message> all = held.items().stream().filter(wanted).toList();
    int count = limit == 0 ? all.size() : Math.min(limit, all.size());
    return new Listing(
        all.subList(all.size() - count, all.size()),
        count,
        all.size(),
        held.items().size(),
        held.dropped(),
        count < all.size(),
        cleared ? true : null,
        note);
  }

  @Override
  public boolean bare() {
    return count > 0;
  }

  @Override
  public String forPeople() {
    List<String> lines = new ArrayList<>();
    if (count == 0) {
      lines.add(buffered == 0 ? "no messages" : "no match among " + buffered + " buffered");
    }
    int repeats = 1;
    List<String> each = messages.stream().map(Message::forPeople).toList();
    for (int i = 0; i < count; i++) {
      if (i + 1 < count && each.get(i).equals(each.get(i + 1))) {
        repeats++;
      } else {
        lines.add(each.get(i) + (repeats > 1 ? " (×" + repeats + ")" : ""));
        repeats = 1;
      }
    }
    if (truncated) {
      lines.add("(the latest %d of %d; --limit 0 shows all)".formatted(count, matched));
    }
    if (dropped > 0) {
      lines.add("(%d older dropped; console_buffer sets how many are kept)".formatted(dropped));
    }
    if (cleared != null) {
      lines.add("(cleared)");
    }
    if (note != null) {
      lines.add("(" + note + ")");
    }
    return String.join("\n", lines);
  }
}
