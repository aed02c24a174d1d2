package dev.chromecdp.targeting;

import dev.chromecdp.core.Deadline;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Loads a tab that Chrome has discarded to save memory, or restored and not yet shown. CDP reports
 * such a tab as crashed when we attach. Unlike one that has, its frame never had a document.
 */
final class Revival {

  private static final Duration LONGEST_LOAD = Duration.ofSeconds(10);

  private final Tab tab;
  private final ReentrantLock lock = new ReentrantLock();
  private volatile boolean settled;

  Revival(Tab tab) {
    this.tab = tab;
  }

  /** Returns once the tab has a page, if it had none. */
  void ensure(Deadline deadline) {
    if (!settled) {
      settled =
          deadline.holding(
              lock,
              "the tab to be loaded again",
              () -> {
                if (!settled && tab.holdups().crashedOnArrival(deadline) && isUnloaded(deadline)) {
                  load(deadline);
                }
                return true;
              });
    }
  }

  /** Its address is one that has an origin, and its frame has none. */
  private boolean isUnloaded(Deadline deadline) {
    return tab.info(deadline).url().matches("(https?|file):.*")
        && deadline.await(
            tab.session()
                .send("Storage.getStorageKeyForFrame", "frameId", tab.id())
                .handle((_, refused) -> refused != null),
            "the browser");
  }

  private void load(Deadline deadline) {
    CompletableFuture<Boolean> loaded = new CompletableFuture<>();
    Runnable stop = tab.session().on("Page.loadEventFired", _ -> loaded.complete(true));
    try {
      tab.holdups().hasNotCrashed();
      tab.session().post("Page.reload");
      var _ = deadline.atMost(LONGEST_LOAD).poll(loaded);
    } finally {
      stop.run();
    }
  }
}
