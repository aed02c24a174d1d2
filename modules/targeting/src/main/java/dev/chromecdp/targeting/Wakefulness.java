package dev.chromecdp.targeting;

import dev.chromecdp.transport.Session;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Keeps a tab running as if it were in front, while commands use it.
 *
 * <p>Chrome acknowledges and drops input to a tab without focus, and draws no frames for a hidden
 * one. Focus emulation mends the first and a tiny screencast the second. The page believes that it
 * is being looked at meanwhile, so both end after a while without a command.
 */
public final class Wakefulness {
  private static final Duration LINGER = Duration.ofSeconds(30);
  private static final int CAST_SIDE = 16;

  private final Tab tab;
  private int users;
  private long lastUse;
  private boolean awake;
  private volatile boolean hidden;
  private CompletableFuture<Boolean> woken = CompletableFuture.completedFuture(true);

  /** A session has one screencast, and the tab's own is left for recordings. */
  private @Nullable CompletableFuture<Session> caster;

  Wakefulness(Tab tab) {
    this.tab = tab;
  }

  /** Wakes the tab until the returned action is run. Waits for nothing. */
  public synchronized Runnable hold() {
    users++;
    if (!awake) {
      awake = true;
      hidden = true;
      woken = isHidden().thenCompose(this::wake).handle((_, _) -> true);
      checkAfter(LINGER);
    }
    return this::release;
  }

  /**
   * Completes when the tab takes input. A navigation must wait for it: Chrome sends an unanswered
   * command again to the next renderer, and focus emulation crashes one that has no document yet.
   */
  public synchronized CompletableFuture<Boolean> woken() {
    return woken;
  }

  /** Whether the tab was behind another when it was woken, or has not said yet. */
  public boolean mayBeHidden() {
    return hidden;
  }

  /** Has frames drawn for an awake tab, for when it may have gone behind another since. */
  public synchronized void keepDrawing() {
    if (awake && caster == null) {
      caster = cast(CAST_SIDE);
    }
  }

  /** Replaces the screencast that has frames drawn, for when none have come. */
  public synchronized void drawAfresh() {
    CompletableFuture<Session> old = caster;
    caster = null;
    keepDrawing();
    if (old != null && caster != null) {
      var _ = caster.thenCompose(_ -> old).thenAccept(Session::detach);
    }
  }

  /**
   * Has frames drawn while the view is this many times as long as it is wide, until the returned
   * action is run. Chrome draws none if the screencast's copy would be less than a pixel across.
   */
  public synchronized Runnable keepDrawingSliver(double aspect) {
    if (caster == null || aspect < CAST_SIDE / 4.0) {
      return () -> {};
    }
    CompletableFuture<Session> larger = cast((int) (8 * aspect));
    return () -> {
      var _ = larger.thenAccept(Session::detach);
    };
  }

  private CompletableFuture<Session> cast(int side) {
    Session browser = tab.browser().session();
    return browser
        .send("Target.attachToTarget", "targetId", tab.id(), "flatten", true)
        .thenApply(
            reply -> {
              Session session = browser.child(reply);
              session.post(
                  "Page.startScreencast",
                  "format",
                  "jpeg",
                  "quality",
                  1,
                  "maxWidth",
                  side,
                  "maxHeight",
                  side,
                  "everyNthFrame",
                  1000);
              return session;
            });
  }

  /** Lets the tab be what it really is, unless a command is using it. */
  public synchronized void rest() {
    if (awake && users == 0) {
      awake = false;
      tab.session().post("Emulation.setFocusEmulationEnabled", "enabled", false);
      if (caster != null) {
        var _ = caster.thenAccept(Session::detach);
        caster = null;
      }
    }
  }

  private synchronized CompletableFuture<JsonNode> wake(boolean wasHidden) {
    hidden = wasHidden;
    if (wasHidden) {
      keepDrawing();
    }
    return tab.session().send("Emulation.setFocusEmulationEnabled", "enabled", awake);
  }

  private CompletableFuture<Boolean> isHidden() {
    return tab.session()
        .send("Runtime.evaluate", "expression", "document.hidden")
        .thenApply(reply -> reply.path("result").path("value").asBoolean(true))
        .exceptionally(_ -> true);
  }

  private synchronized void release() {
    users--;
    lastUse = System.nanoTime();
  }

  private synchronized void check() {
    Duration left = users > 0 ? LINGER : LINGER.minusNanos(System.nanoTime() - lastUse);
    if (awake && left.isPositive()) {
      checkAfter(left);
    } else if (awake) {
      rest();
    }
  }

  private void checkAfter(Duration time) {
    CompletableFuture.delayedExecutor(time.toNanos(), TimeUnit.NANOSECONDS).execute(this::check);
  }
}
