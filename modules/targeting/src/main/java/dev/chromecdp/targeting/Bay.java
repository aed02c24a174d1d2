package dev.chromecdp.targeting;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.settings.Settings;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The tabs of one worker: those made for it, and those that they open. A view {@link #browser() of
 * it} has no others, and it has a current tab of its own.
 */
public final class Bay implements AutoCloseable {
  private final Targets targets;
  private final Consumer<String> gained;
  private final boolean windowed;
  private final @Nullable Apart apart;
  private final Set<String> tabs = ConcurrentHashMap.newKeySet();
  private final AtomicReference<@Nullable String> current = new AtomicReference<>();
  private final Runnable stopListening;
  private volatile boolean closed;

  Bay(Targets targets, @Nullable Apart apart, boolean windowed, Consumer<String> gained) {
    this.targets = targets;
    this.apart = apart;
    this.windowed = windowed;
    this.gained = gained;
    stopListening =
        targets
            .session()
            .on(
                "Target.targetCreated",
                event -> {
                  String id = event.at("/targetInfo/targetId").asString();
                  if (holds(id)) {
                    add(id);
                  }
                });
  }

  /** The browser with these tabs alone, for {@link Browser#as}. */
  public Browser browser() {
    return new Browser(targets, this);
  }

  /** The current tab of commands that run here. It is not the session's, and is not stored. */
  public CurrentTab currentTab(Settings settings) {
    return new CurrentTab(settings, current);
  }

  /** Whether the browser itself still answers. */
  public boolean answers(Deadline deadline) {
    return deadline
        .poll(
            targets
                .session()
                .send("Target.getBrowserContexts")
                .handle((_, _) -> !targets.session().ended()))
        .orElse(false);
  }

  /** Closes every tab but this one, which becomes the current one. */
  public void keepOnly(String id) {
    closeAll(tabs.stream().filter(other -> !other.equals(id)).toList());
    current.set(id);
  }

  /** Closes its tabs and any context of its own, even for a command that has been cancelled. */
  @Override
  public void close() {
    closed = true;
    closeAll(List.copyOf(tabs));
    stopListening.run();
    if (apart != null) {
      apart.dispose(targets);
    }
  }

  /** A popup is held before this hears of it. */
  boolean holds(String id) {
    return tabs.contains(id) || targets.opener(id).filter(tabs::contains).isPresent();
  }

  void add(String id) {
    tabs.add(id);
    if (closed) {
      var _ = targets.close(id);
    } else if (apart == null) {
      gained.accept(id);
    }
  }

  Optional<String> context() {
    return Optional.ofNullable(apart).map(Apart::context);
  }

  boolean windowed() {
    return windowed;
  }

  private void closeAll(List<String> ids) {
    Scratch.finish(
        CompletableFuture.allOf(
            ids.stream().map(targets::close).toArray(CompletableFuture<?>[]::new)));
    ids.forEach(tabs::remove);
  }
}
