package dev.chromecdp.plugin.files;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.targeting.DownloadEvents;
import dev.chromecdp.transport.Session;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;

/**
 * What the browser says of all its downloads, while this is open.
 *
 * <p>The download folder can be set only for a whole profile, which would divert the person's own
 * downloads too. So it is left as it is, and a file is fetched from where Chrome says it went.
 */
final class Ledger implements AutoCloseable {
  private final List<Entry> entries = new CopyOnWriteArrayList<>();
  private final Map<String, Progress> progress = new ConcurrentHashMap<>();
  private final List<Runnable> listeners;

  record Entry(String guid, String frameId, String suggestedFilename) {}

  /** {@code total} is 0 if the server did not give it. */
  record Progress(String state, long received, long total, String location) {}

  Ledger(Session browser, Deadline deadline) {
    deadline.await(DownloadEvents.enable(browser), "the browser");
    listeners =
        List.of(
            browser.on(
                "Browser.downloadWillBegin",
                event ->
                    entries.add(
                        new Entry(
                            event.path("guid").asString(),
                            event.path("frameId").asString(),
                            event.path("suggestedFilename").asString()))),
            browser.on(
                "Browser.downloadProgress",
                event ->
                    progress.merge(
                        event.path("guid").asString(),
                        new Progress(
                            event.path("state").asString(),
                            event.path("receivedBytes").asLong(),
                            event.path("totalBytes").asLong(),
                            event.path("filePath").asString("")),
                        (last, next) -> last.state().equals("completed") ? last : next)));
  }

  Optional<Entry> first(Predicate<Entry> test) {
    return entries.stream().filter(test).findFirst();
  }

  Progress progressOf(Entry entry) {
    return progress.getOrDefault(entry.guid(), new Progress("inProgress", 0, 0, ""));
  }

  @Override
  public void close() {
    listeners.forEach(Runnable::run);
  }
}
