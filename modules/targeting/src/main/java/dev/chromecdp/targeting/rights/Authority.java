package dev.chromecdp.targeting.rights;

import static java.util.Objects.requireNonNull;

import dev.chromecdp.core.Environment;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.PrivateFiles;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Reads and changes the {@link Rights} in a store, and tells whoever depends on them. */
public final class Authority {
  /** How soon watchers notice what lapses, and what another process changes. */
  private static final Duration BEAT = Duration.ofMillis(100);

  private final RightsStore store;
  private final Environment environment;
  private final Set<Runnable> watchers = ConcurrentHashMap.newKeySet();
  private final AtomicBoolean beating = new AtomicBoolean();

  /** {@code environment} says where each workspace's current tab and journal are. */
  public Authority(RightsStore store, Environment environment) {
    this.store = store;
    this.environment = environment;
  }

  /** The one that is kept in the user's state folder. */
  public static Authority onDisk(Environment environment) {
    return new Authority(
        new RightsFile(environment.stateFolder().resolve("workspaces.json")), environment);
  }

  /** Fails with {@code permission_denied} if the store cannot be read. */
  public Rights rights() {
    return asking(store::read);
  }

  /** Makes one atomic change, and gives its outcome. */
  public Rights change(Consumer<Draft> edit) {
    Rights changed =
        asking(
            () -> {
              AtomicReference<Rights> outcome = new AtomicReference<>(Rights.NONE);
              store.update(
                  before -> {
                    Draft draft = new Draft(before);
                    edit.accept(draft);
                    Rights after = draft.rights();
                    clearFolders(before, after);
                    clearFolders(after, before);
                    outcome.set(after);
                    return after;
                  });
              return requireNonNull(outcome.get());
            });
    announce();
    return changed;
  }

  /** The seat of whoever has these settings. An unknown workspace is a usage error. */
  public Seat seat(Settings settings) {
    return settings
        .given(Setting.WORKSPACE)
        .map(this::enter)
        .orElseGet(() -> new Seat(this, settings.given(Setting.SESSION).orElse(""), null));
  }

  /** A seat inside a workspace. An unknown one is a usage error. */
  public Seat enter(String name) {
    Workspace workspace = rights().named(name);
    Seat seat = new Seat(this, workspace.session(), workspace);
    seat.requirePresent();
    return seat;
  }

  /**
   * Runs {@code watcher} at once after each change that this process makes, and every {@link #BEAT}
   * besides, until the returned action is run. It must not block, and may run on several threads.
   */
  public Runnable watch(Runnable watcher) {
    watchers.add(watcher);
    if (beating.compareAndSet(false, true)) {
      beatLater();
    }
    return () -> watchers.remove(watcher);
  }

  /** Runs the watchers now. */
  public void announce() {
    watchers.forEach(Runnable::run);
  }

  public Environment environment() {
    return environment;
  }

  static Failure unreadable(String cause, String hint) {
    return new Failure(
            ErrorCode.PERMISSION_DENIED,
            "the record of who may use which tab cannot be read, so this is refused: " + cause,
            hint)
        .with("rule", "unreadable store");
  }

  private void beatLater() {
    CompletableFuture.delayedExecutor(BEAT.toMillis(), TimeUnit.MILLISECONDS)
        .execute(
            () -> {
              beating.set(false);
              if (!watchers.isEmpty() && beating.compareAndSet(false, true)) {
                beatLater();
              }
              announce();
            });
  }

  /** A workspace's files go with it, and none are there when it begins. */
  private void clearFolders(Rights having, Rights lacking) {
    for (Workspace workspace : having.workspaces().values()) {
      Workspace other = lacking.workspaces().get(workspace.name());
      if (other == null || other.generation() != workspace.generation()) {
        PrivateFiles.deleteFolder(environment.workspaceFolder(workspace.name()));
      }
    }
  }

  private static Rights asking(Supplier<Rights> question) {
    try {
      return requireNonNull(question.get());
    } catch (Failure failure) {
      throw failure;
    } catch (RuntimeException e) {
      throw unreadable(e.toString(), "try again once the store is back");
    }
  }
}
