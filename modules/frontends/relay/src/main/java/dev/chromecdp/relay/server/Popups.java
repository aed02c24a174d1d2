package dev.chromecdp.relay.server;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.targeting.Browser;
import dev.chromecdp.targeting.Tab;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Puts the person's tab back when a client's popup from a background tab comes forward. */
final class Popups {
  private static final Duration FRESH = Duration.ofMillis(300);

  private final Browser browser;
  private volatile @Nullable CompletableFuture<List<String>> front;
  private volatile Deadline stale = Deadline.in(Duration.ZERO);

  Popups(Browser browser) {
    this.browser = browser;
  }

  /** Called before each command that could open one. */
  void expectFrom(Tab tab) {
    if (stale.passed() && tab.wakefulness().mayBeHidden()) {
      stale = Deadline.in(FRESH);
      front = browser.front().note();
    }
  }

  void opened(Tab opener) {
    CompletableFuture<List<String>> before = front;
    if (!opener.wakefulness().mayBeHidden()) {
      opener.wakefulness().keepDrawing(); // It is behind the new one now.
    } else if (before != null && !stale.postponedBy(Duration.ofSeconds(5)).passed()) {
      stale = Deadline.in(FRESH);
      var _ =
          CompletableFuture.supplyAsync(
              () -> browser.front().restore(before, Deadline.in(Duration.ofSeconds(2))),
              Thread::startVirtualThread);
    }
  }
}
