package dev.chromecdp.targeting;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.targeting.rights.Authority;
import dev.chromecdp.targeting.rights.Rights;
import dev.chromecdp.targeting.rights.Seat;
import dev.chromecdp.targeting.rights.Workspace;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Keeps an authority's record true to one browser: a popup joins its opener's workspace, a grant
 * ends when its tab leaves the origin, and a deleted workspace's tabs are closed.
 *
 * <p>It writes on the socket's reader, in the few events that change the record, so that no command
 * can hear of a tab before its owner is known.
 */
final class Steward {
  private static final Duration ROUND = Duration.ofMinutes(10);

  /** A popup that opens this soon after an action is that action's doing. */
  private static final Duration AFTERMATH = Duration.ofSeconds(2);

  private final Targets targets;
  private final Authority authority;
  private final Set<Pass> passes = ConcurrentHashMap.newKeySet();
  private final Map<String, Acted> lastActions = new ConcurrentHashMap<>();
  private final Map<String, ReentrantLock> makingContext = new ConcurrentHashMap<>();
  private boolean begun;

  private record Acted(Seat seat, Deadline until) {}

  Steward(Targets targets, Authority authority) {
    this.targets = targets;
    this.authority = authority;
  }

  /** Catches up, once, with what happened while nobody was connected. */
  synchronized void begin() {
    if (!begun) {
      begun = true;
      // A popup may be listed before its opener, which is one too.
      int owned;
      do {
        owned = countOwned();
        targets.known().forEach(this::opened);
      } while (owned < countOwned());
      targets.known().forEach(this::moved);
      keep(rights -> rights.contexts().forEach(this::keepDownloads));
      makeRounds();
    }
  }

  /** The passes that are open. */
  Set<Pass> passes() {
    return passes;
  }

  void acted(Seat seat, String tab) {
    lastActions.put(tab, new Acted(seat, Deadline.in(AFTERMATH)));
  }

  /** The sessions that are changing the tab now. */
  Stream<Seat> acting(String tab) {
    return passes.stream().filter(pass -> pass.changes(tab)).map(Pass::seat);
  }

  /** Every tab that becomes a workspace's own, made for it or opened by its pages, comes here. */
  void assign(String tab, Workspace owner) {
    boolean kept = false;
    try {
      Rights rights = authority.change(draft -> draft.own(owner, tab));
      kept = rights.owners().containsKey(tab);
      if (kept) {
        targets.group(tab, owner.name(), rights.tabsOf(owner.name()));
      }
    } finally {
      if (!kept) {
        var _ = targets.close(tab);
      }
    }
  }

  /** Whether the tab is a workspace's own, or was until that was deleted. */
  boolean made(String tab) {
    AtomicBoolean made = new AtomicBoolean();
    keep(
        rights ->
            made.set(rights.owners().containsKey(tab) || rights.abandoned().containsKey(tab)));
    return made.get();
  }

  void opened(TabInfo tab) {
    keep(
        rights -> {
          String opener = targets.opener(tab.id()).orElse("");
          if (!rights.mentions(tab.id())) {
            rights
                .workspace(rights.owners().getOrDefault(opener, ""))
                .ifPresent(owner -> assign(tab.id(), owner));
            lendAlong(opener, tab.id());
          }
          authority.announce();
        });
  }

  void moved(TabInfo tab) {
    keep(
        rights ->
            rights.grants().stream()
                .filter(grant -> grant.tab().equals(tab.id()) && !grant.covers(tab.url()))
                .forEach(grant -> authority.change(draft -> draft.end(grant))));
  }

  void closed(String tab) {
    lastActions.remove(tab);
    keep(
        rights -> {
          if (rights.mentions(tab)) {
            var _ = authority.change(draft -> draft.forget(tab));
          } else {
            authority.announce();
          }
        });
  }

  /** The browser context of an isolated workspace, made anew if the browser has restarted. */
  String context(Workspace workspace, Deadline deadline) {
    return deadline.holding(
        makingContext.computeIfAbsent(workspace.name(), _ -> new ReentrantLock()),
        "the browser",
        () -> {
          for (String id : deadline.await(contexts(), "the browser")) {
            if (workspace.name().equals(authority.rights().contexts().get(id))) {
              return id;
            }
          }
          return deadline.await(
              targets
                  .session()
                  .send("Target.createBrowserContext")
                  .thenApply(
                      reply -> {
                        String id = reply.path("browserContextId").asString();
                        var _ = authority.change(draft -> draft.ownContext(workspace, id));
                        keepDownloads(id, workspace.name());
                        return id;
                      }),
              "the browser");
        });
  }

  /** Closes what deleted workspaces have left in this browser. */
  CompletableFuture<Boolean> tidy() {
    Rights rights = authority.rights().overdue() ? authority.change(_ -> {}) : authority.rights();
    Set<String> abandoned = rights.abandoned().keySet();
    if (abandoned.isEmpty()) {
      return CompletableFuture.completedFuture(true);
    }
    CompletableFuture<?>[] closing =
        abandoned.stream()
            .filter(id -> targets.known(id).isPresent())
            .map(id -> targets.close(id).exceptionally(_ -> false))
            .toArray(CompletableFuture<?>[]::new);
    return CompletableFuture.allOf(closing)
        .thenCompose(_ -> contexts().exceptionally(_ -> List.of()))
        .thenCompose(
            contexts ->
                CompletableFuture.allOf(
                    contexts.stream()
                        .filter(abandoned::contains)
                        .map(this::dispose)
                        .toArray(CompletableFuture<?>[]::new)))
        .thenApply(_ -> true);
  }

  /** What a workspace's action opens from a lent tab is lent to it on the same terms. */
  private void lendAlong(String opener, String popup) {
    Stream.concat(
            acting(opener),
            Stream.ofNullable(lastActions.get(opener))
                .filter(last -> !last.until.passed())
                .map(Acted::seat))
        .flatMap(seat -> seat.grant(opener).stream())
        .distinct()
        .forEach(
            grant ->
                authority.change(draft -> draft.grant(grant.workspace(), popup, grant.terms())));
  }

  private void keepDownloads(String context, String workspace) {
    targets.keepDownloads(
        context, authority.environment().workspaceFolder(workspace).resolve("downloads"));
  }

  private CompletableFuture<?> dispose(String context) {
    return targets
        .session()
        .send("Target.disposeBrowserContext", "browserContextId", context)
        .handle((_, _) -> authority.change(draft -> draft.forget(context)));
  }

  private CompletableFuture<List<String>> contexts() {
    return targets
        .session()
        .send("Target.getBrowserContexts")
        .thenApply(reply -> Json.listOf(String.class, reply.path("browserContextIds")));
  }

  private void makeRounds() {
    if (!targets.session().ended()) {
      keep(
          _ -> {
            var _ = tidy();
          });
      CompletableFuture.delayedExecutor(ROUND.toSeconds(), TimeUnit.SECONDS)
          .execute(this::makeRounds);
    }
  }

  private int countOwned() {
    AtomicInteger count = new AtomicInteger();
    keep(rights -> count.set(rights.owners().size()));
    return count.get();
  }

  private void keep(Consumer<Rights> upkeep) {
    try {
      upkeep.accept(authority.rights());
    } catch (Failure _) {
      // While the store is down, whatever depends on it is refused.
    }
  }
}
