package dev.chromecdp.targeting;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.DialogAnswer;
import dev.chromecdp.transport.CdpError;
import dev.chromecdp.transport.Connection;
import dev.chromecdp.transport.Session;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** What can keep a tab's renderer from answering: a dialog, a crash, the tab's end. */
final class Holdups {
  private static final Duration LONGEST_FIRST_ANSWER = Duration.ofSeconds(5);
  private final Tab tab;

  /**
   * Completes once no dialog can be up that we know nothing of: the renderer has answered, or a
   * navigation, which closes any, has begun. Chrome tells a new session nothing of an open dialog.
   */
  private final CompletableFuture<Boolean> heard = new CompletableFuture<>();

  /** Replies that commands are waiting for, and that a dialog or a crash would hold up. */
  private final Set<Consumer<Failure>> awaited = ConcurrentHashMap.newKeySet();

  private final AtomicReference<@Nullable Dialog> dialog = new AtomicReference<>();
  private volatile boolean crashed;
  private volatile CompletableFuture<Boolean> inspected = new CompletableFuture<>();

  /** Set if Chrome has taken the extension's debugger off a tab that is still open. */
  private volatile @Nullable JsonNode barred;

  Holdups(Tab tab) {
    this.tab = tab;
    Session session = tab.session();
    session.on("Page.frameStartedNavigating", _ -> heard.complete(true));
    session.on("Page.javascriptDialogOpening", event -> opened(Dialog.of(event)));
    session.on("Page.javascriptDialogClosed", _ -> dialog.set(null));
    session.on("Inspector.targetReloadedAfterCrash", _ -> crashed = false);
    session.on(
        "Inspector.targetCrashed",
        _ -> {
          crashed = true;
          dialog.set(null);
          end(crash());
        });
    session.on("Extension.barred", why -> barred = why);
    session.onEnd(() -> end(ended()));
  }

  /**
   * {@code enable} turns on the renderer's events, before which it is not asked for a sign of life.
   */
  void begin(Runnable enable) {
    inspected = tab.session().send("Inspector.enable").handle((_, _) -> true);
    enable.run();
    var _ = tab.session().send("Runtime.getIsolateId").handle((_, _) -> heard.complete(true));
  }

  /** Whether it had no renderer when we attached. The browser says so itself, and at once. */
  boolean crashedOnArrival(Deadline deadline) {
    var _ = deadline.atMost(Tab.MOMENT).poll(inspected);
    return crashed;
  }

  /** Chrome does not take that back of a tab that was only unloaded. */
  void hasNotCrashed() {
    crashed = false;
  }

  boolean heardBy(Deadline deadline) {
    return dialog.get() != null || crashed || deadline.poll(heard).isPresent();
  }

  Optional<Dialog> dialog() {
    return Optional.ofNullable(dialog.get());
  }

  void requireNone() {
    Dialog open = dialog.get();
    if (tab.session().ended()) {
      throw ended();
    } else if (crashed) {
      throw crash();
    } else if (open != null) {
      throw open.failure();
    }
  }

  <T> Optional<T> poll(CompletableFuture<T> reply, Deadline deadline) {
    CompletableFuture<T> raced = reply.copy();
    Consumer<Failure> breakOff = raced::completeExceptionally;
    awaited.add(breakOff);
    try {
      if (!reply.isDone()) {
        requireNone();
      }
      if (!heard.isDone()) {
        var _ =
            deadline
                .atMost(LONGEST_FIRST_ANSWER)
                .poll(raced.thenApply(_ -> true).applyToEither(heard, _ -> true));
        if (!raced.isDone() && !heard.isDone()) {
          throw Dialog.suspected();
        }
      }
      return deadline.poll(raced);
    } catch (CdpError error) {
      throw tab.session().ended() ? ended() : error;
    } finally {
      awaited.remove(breakOff);
    }
  }

  /** Through the extension, word of its closing may come after the reply, so the reply ends it. */
  CompletableFuture<?> answer(Dialog open, DialogAnswer answer, String text) {
    return tab.session()
        .send(
            "Page.handleJavaScriptDialog",
            "accept",
            answer == DialogAnswer.ACCEPT,
            "promptText",
            text)
        .thenApply(_ -> dialog.compareAndSet(open, null));
  }

  /** Whoever hears of the dialog may ask for it at once, so it is noted first. */
  private void opened(Dialog opened) {
    DialogAnswer answer = tab.standingAnswer().orElse(null);
    dialog.set(answer == null ? opened : null);
    tab.publish(new TabEvent.DialogOpened(opened, answer));
    if (answer == null) {
      awaited.forEach(breakOff -> breakOff.accept(opened.failure()));
    } else {
      var _ = answer(opened, answer, opened.defaultPrompt());
    }
  }

  private void end(Failure failure) {
    tab.publish(new TabEvent.Ended(failure));
    awaited.forEach(breakOff -> breakOff.accept(failure.copy()));
  }

  private Failure ended() {
    JsonNode why = barred;
    if (why != null) {
      return new Failure(
          ErrorCode.CDP_ERROR, why.path("message").asString(), why.path("hint").asString());
    }
    return tab.browser().session().ended() ? Connection.closed() : Tab.closed();
  }

  private static Failure crash() {
    return new Failure(
            ErrorCode.CDP_ERROR, "the tab has crashed", "chrome-cdp nav --reload brings it back")
        .with("crashed", true);
  }
}
