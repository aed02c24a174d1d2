package dev.chromecdp.targeting;

import dev.chromecdp.transport.Session;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import tools.jackson.databind.JsonNode;

/**
 * Keeps a tab's file choosers off the screen while commands act on it. Nothing in the protocol can
 * close one that has opened.
 */
public final class Choosers {
  /** A page may open a chooser for this long after an input. Then the person's own work again. */
  private static final Duration ACTIVATION = Duration.ofSeconds(5);

  private enum Mode {
    SHOW,
    CANCEL,
    FILL
  }

  private final Set<Session> sessions = new HashSet<>();
  private Mode mode = Mode.SHOW;
  private int cancelling;
  private int filling;

  Choosers(Tab tab) {
    tab.frames().eachSession(session -> listen(session, tab));
  }

  /** Has choosers cancelled, until a moment after the returned action is run. */
  public Runnable cancel() {
    count(1, 0);
    return () ->
        CompletableFuture.delayedExecutor(ACTIVATION.toMillis(), TimeUnit.MILLISECONDS)
            .execute(() -> count(-1, 0));
  }

  /** Leaves choosers waiting for the caller's files, until the returned action is run. */
  public Runnable fill() {
    count(0, 1);
    return () -> count(0, -1);
  }

  private synchronized void count(int moreCancelling, int moreFilling) {
    cancelling += moreCancelling;
    filling += moreFilling;
    Mode wanted = filling > 0 ? Mode.FILL : cancelling > 0 ? Mode.CANCEL : Mode.SHOW;
    if (wanted != mode) {
      mode = wanted;
      sessions.removeIf(Session::ended);
      sessions.forEach(this::apply);
    }
  }

  private synchronized void listen(Session session, Tab tab) {
    sessions.removeIf(Session::ended);
    sessions.add(session);
    session.on("Page.fileChooserOpened", event -> tab.publish(opened(event)));
    if (mode != Mode.SHOW) {
      apply(session);
    }
  }

  private synchronized TabEvent opened(JsonNode event) {
    return mode == Mode.FILL
        ? new TabEvent.ChooserWaiting(
            event.path("frameId").asString(), event.path("backendNodeId").asInt(0))
        : new TabEvent.ChooserCancelled();
  }

  private void apply(Session session) {
    session.post(
        "Page.setInterceptFileChooserDialog",
        "enabled",
        mode != Mode.SHOW,
        "cancel",
        mode == Mode.CANCEL);
  }
}
