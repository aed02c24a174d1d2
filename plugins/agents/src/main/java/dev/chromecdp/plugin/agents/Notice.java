package dev.chromecdp.plugin.agents;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Resources;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.targeting.rights.Authority;
import dev.chromecdp.targeting.rights.Rights;
import dev.chromecdp.transport.Session;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A message and a button in a tab, in each document that it comes to have, until this is closed.
 *
 * <p>The button is in a closed shadow root of an isolated world, and reports only a trusted click,
 * through a binding whose name is a secret. Whoever shows one must have a hold on the tab, since a
 * command's input is trusted too.
 */
final class Notice implements AutoCloseable {
  private static final String SCRIPT =
      "function (what) {\n%s\nreturn notice(what); }"
          .formatted(Resources.text(Notice.class, "notice.js").replace("export ", ""));

  /** A notice that misses a few of these takes itself away, since we have gone. */
  private static final Duration BEAT = Duration.ofSeconds(1);

  private final Tab tab;
  private final String secret = "n" + UUID.randomUUID().toString().replace("-", "");
  private final Map<String, Object> words;
  private final CompletableFuture<Boolean> pressed = new CompletableFuture<>();
  private final CompletableFuture<Boolean> shown = new CompletableFuture<>();
  private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
  private CompletableFuture<?> sent = CompletableFuture.completedFuture(true);

  /** The one notice that stays in a tab between commands. */
  static final class Shelf {
    private @Nullable Notice kept;

    synchronized Notice keep(Supplier<Notice> another) {
      if (kept == null || kept.closed.isDone()) {
        kept = another.get();
      }
      return kept;
    }
  }

  Notice(Tab tab, String title, String message, String button) {
    this.tab = tab;
    words = Json.object("title", title, "message", message, "button", button, "binding", secret);
    Session session = tab.session();
    List<Runnable> listeners =
        List.of(
            session.on(
                "Runtime.bindingCalled",
                event -> {
                  if (event.path("name").asString().equals(secret)) {
                    pressed.complete(true);
                  }
                }),
            session.on("Page.frameNavigated", _ -> refresh()),
            session.on("Page.domContentEventFired", _ -> refresh()));
    var _ = closed.thenRun(() -> listeners.forEach(Runnable::run));
    session.onEnd(
        () -> {
          pressed.completeExceptionally(Tab.closed());
          closed.complete(true);
        });
    session.post("Runtime.addBinding", "name", secret, "executionContextName", secret);
    beat();
  }

  /** Completes when a person presses the button, and fails if the tab closes first. */
  CompletableFuture<Boolean> pressed() {
    return pressed;
  }

  /** Completes when it is first in the page. */
  CompletableFuture<Boolean> shown() {
    return shown;
  }

  /** Closes it as soon as the rights no longer call for it. */
  void lastWhile(Authority authority, Predicate<Rights> wanted) {
    Runnable stop =
        authority.watch(
            () -> {
              try {
                if (!wanted.test(authority.rights())) {
                  close();
                }
              } catch (Failure _) {
                // While the store is down, no action is allowed either.
              }
            });
    var _ = closed.thenRun(stop);
  }

  /** Whatever is sent to the tab afterwards finds the notice gone. */
  @Override
  public synchronized void close() {
    if (closed.complete(true)) {
      tab.session().post("Runtime.removeBinding", "name", secret);
      tab.frames()
          .present(tab.id(), secret)
          .ifPresent(
              realm -> {
                var _ = call(realm.id(), Map.of());
              });
    }
  }

  /** A tab that is held up is not sent one after another. */
  private synchronized void beat() {
    if (!closed.isDone()) {
      if (sent.isDone()) {
        refresh();
      }
      CompletableFuture.delayedExecutor(BEAT.toMillis(), TimeUnit.MILLISECONDS).execute(this::beat);
    }
  }

  private synchronized void refresh() {
    sent =
        tab.session()
            .send("Page.createIsolatedWorld", "frameId", tab.id(), "worldName", secret)
            .thenCompose(world -> show(world.path("executionContextId").asInt()));
  }

  private synchronized CompletableFuture<?> show(int realm) {
    return closed.isDone() ? closed : call(realm, words).thenApply(_ -> shown.complete(true));
  }

  private CompletableFuture<JsonNode> call(int realm, Map<String, Object> what) {
    return tab.session()
        .send(
            "Runtime.callFunctionOn",
            "functionDeclaration",
            SCRIPT,
            "executionContextId",
            realm,
            "arguments",
            List.of(Map.of("value", what)),
            "silent",
            true);
  }
}
