package dev.chromecdp.plugin.network;

import static java.util.stream.Collectors.joining;

import dev.chromecdp.capture.Ring;
import dev.chromecdp.capture.net.Exchange;
import dev.chromecdp.capture.net.Report;
import dev.chromecdp.capture.net.RequestReader;
import dev.chromecdp.core.Text;
import dev.chromecdp.verbs.Result;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The latest requests that match, and what else the buffer holds. */
record Listing(
    List<Report> requests,
    int count,
    long buffered,
    long dropped,
    boolean truncated,
    long pending,
    @Nullable String note)
    implements Result {

  /** A {@code limit} of 0 is none. */
  static Listing of(
      Ring.Contents<Exchange> held, RequestReader reader, int limit, @Nullable String note) {
    List<Exchange> all = held.items();
    List<Exchange> matching = all.stream().filter(reader::matches).toList();
    int skipped = limit == 0 ? 0 : Math.max(0, matching.size() - limit);
    long pending = all.stream().filter(each -> !each.isComplete() && reader.selects(each)).count();
    return new Listing(
        matching.stream().skip(skipped).map(reader::report).toList(),
        matching.size() - skipped,
        all.stream().filter(reader::sees).count(),
        held.dropped(),
        skipped > 0,
        pending,
        note);
  }

  @Override
  public boolean bare() {
    return true;
  }

  @Override
  public String forPeople() {
    String lines = requests.stream().map(Report::forPeople).collect(joining("\n"));
    String none =
        buffered == 0 ? "no requests" : "no match among " + Text.count(buffered, "request");
    return (count == 0 ? none : lines) + remarks();
  }

  /** What the reader should know is missing, on a line of its own, or "". */
  String remarks() {
    String remarks =
        Stream.of(
                pending > 0 ? pending + " pending" : "",
                truncated ? "earlier matches left out: raise --limit" : "",
                dropped > 0 ? dropped + " dropped: raise net_buffer" : "",
                note == null ? "" : note)
            .filter(remark -> !remark.isEmpty())
            .collect(joining("; "));
    return remarks.isEmpty() ? "" : "\n(" + remarks + ")";
  }
}
