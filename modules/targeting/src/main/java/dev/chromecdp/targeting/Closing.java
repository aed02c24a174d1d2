package dev.chromecdp.targeting;

import dev.chromecdp.transport.Session;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Closes a tab, whatever its page says. */
final class Closing {
  private Closing() {}

  /** Completes when the tab has gone. */
  static CompletableFuture<Boolean> of(String id, Session browser) {
    CompletableFuture<Boolean> gone = new CompletableFuture<>();
    Runnable stop =
        browser.on(
            "Target.targetDestroyed",
            event -> {
              if (event.path("targetId").asString().equals(id)) {
                gone.complete(true);
              }
            });
    return insist(id, browser, gone).whenComplete((_, _) -> stop.run());
  }

  /** Chrome accepts a close and then forgets it, if a navigation commits meanwhile. */
  private static CompletableFuture<Boolean> insist(
      String id, Session browser, CompletableFuture<Boolean> gone) {
    return browser
        .send("Target.closeTarget", "targetId", id)
        .thenCompose(
            _ -> {
              CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS)
                  .execute(
                      () -> {
                        if (!gone.isDone()) {
                          var _ = insist(id, browser, gone);
                        }
                      });
              return gone;
            });
  }
}
