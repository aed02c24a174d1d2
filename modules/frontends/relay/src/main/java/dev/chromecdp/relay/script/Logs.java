package dev.chromecdp.relay.script;

import static java.util.Objects.requireNonNullElse;

import dev.chromecdp.core.Listed;
import dev.chromecdp.core.Redaction;
import dev.chromecdp.core.Text;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the code and its pages logged during one run. Repeats are counted, and the latest kept. */
final class Logs {
  private static final int MOST = 200;
  private static final int LONGEST = 8192;

  private final Deque<Entry> entries = new ArrayDeque<>();
  private long dropped;

  /** {@code source} is "script" or "page". {@code count} is given if it is more than one. */
  record Entry(String source, String level, String text, @Nullable Integer count)
      implements Listed {
    @Override
    public String line() {
      return "[%s%s] %s%s"
          .formatted(
              source.equals("page") ? "page " : "",
              level,
              text,
              count == null ? "" : " (" + count + " times)");
    }
  }

  synchronized void add(Entry given) {
    String cut = Text.cut(given.text(), LONGEST);
    String text = given.source().equals("page") ? Redaction.url(cut) : cut;
    Entry last = entries.peekLast();
    Integer count = null;
    if (last != null && last.equals(new Entry(given.source(), given.level(), text, last.count()))) {
      count = requireNonNullElse(entries.removeLast().count(), 1) + 1;
    }
    entries.add(new Entry(given.source(), given.level(), text, count));
    if (entries.size() > MOST) {
      entries.removeFirst();
      dropped++;
    }
  }

  synchronized List<Entry> all() {
    return Stream.concat(
            dropped == 0
                ? Stream.empty()
                : Stream.of(
                    new Entry("script", "warn", dropped + " earlier lines are left out", null)),
            entries.stream())
        .toList();
  }
}
