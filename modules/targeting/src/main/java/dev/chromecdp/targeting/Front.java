package dev.chromecdp.targeting;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.transport.Session;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;

/**
 * The tabs that are in front of their windows. Only Chrome's targets of type "tab" say which those
 * are; each holds one of type "page", whose id is the one that we show.
 */
public final class Front {
  private final Session browser;

  private final Predicate<String> isPage;
  private final Predicate<String> seen;

  Front(Session browser, Predicate<String> isPage, Predicate<String> seen) {
    this.isPage = isPage;
    this.seen = seen;
    this.browser = browser;
  }

  /** Notes what is in front now, for {@link #restore}. */
  public CompletableFuture<List<String>> note() {
    return browser
        .send("Target.getTargets", "filter", List.of(Map.of("type", "tab")))
        .thenApply(
            reply ->
                reply
                    .path("targetInfos")
                    .valueStream()
                    .filter(
                        target -> target.path("embedderData").path("tabActive").asBoolean(false))
                    .map(target -> target.path("targetId").asString())
                    .toList());
  }

  /** Brings back each noted tab that is no longer in front, and says whether there was one. */
  public boolean restore(CompletableFuture<List<String>> noted, Deadline deadline) {
    List<String> now = deadline.await(note(), "the browser");
    List<String> displaced =
        deadline.await(noted, "the browser").stream().filter(id -> !now.contains(id)).toList();
    displaced.forEach(
        id ->
            deadline.poll(
                browser.send("Target.activateTarget", "targetId", id).handle((_, _) -> true)));
    return !displaced.isEmpty();
  }

  /** The id of the tab in front of each window. */
  public List<String> pages(Deadline deadline) {
    List<String> pages = new CopyOnWriteArrayList<>();
    for (String id : deadline.await(note(), "the browser")) {
      if (isPage.test(id)) { // The extension names the page itself.
        pages.add(id);
        continue;
      }
      Session holder = deadline.await(browser.attach(id), "the browser");
      try {
        holder.on(
            "Target.attachedToTarget",
            event -> pages.add(event.path("targetInfo").path("targetId").asString()));
        deadline.await(
            holder.send(
                "Target.setAutoAttach",
                "autoAttach",
                true,
                "waitForDebuggerOnStart",
                false,
                "flatten",
                true),
            "the browser");
      } finally {
        holder.detach();
      }
    }
    return pages.stream().filter(seen).toList();
  }
}
