package dev.chromecdp.targeting.rights;

import static java.util.Objects.requireNonNull;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.policy.Access;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One session's place in a shared browser, and the one judge of what it may do there. Each answer
 * is by the rights as they are at that moment, so a seat can be kept for any length of time.
 */
public final class Seat {
  /** How long one session may keep a tab, however often it renews its lease. */
  public static final Duration LONGEST_LEASE = Duration.ofMinutes(15);

  private final Authority authority;
  private final String session;
  private final @Nullable Workspace workspace;

  Seat(Authority authority, String session, @Nullable Workspace workspace) {
    this.authority = authority;
    this.session = session;
    this.workspace = workspace;
  }

  public Authority authority() {
    return authority;
  }

  /** A key for what is kept by session. No two workspaces ever have the same. */
  public String session() {
    return session;
  }

  /** The workspace that confines it, if one does. */
  public Optional<Workspace> workspace() {
    return Optional.ofNullable(workspace);
  }

  /** Whether its workspace, if it has one, is still there. */
  public boolean present() {
    try {
      return workspace == null || standing(authority.rights(), workspace).isPresent();
    } catch (Failure _) {
      return false;
    }
  }

  /** Fails if its workspace has been deleted, and otherwise counts as a use of that. */
  public void requirePresent() {
    if (workspace != null
        && !standing(authority.rights(), workspace)
            .orElseThrow(() -> Rights.unknown(workspace.name()))
            .usedLately()) {
      var _ = authority.change(draft -> draft.touch(workspace.name()));
    }
  }

  /** Refuses what a read-only workspace may do nowhere. */
  public void require(Access access) {
    if (workspace != null
        && workspace.readOnly()
        && (access == Access.ACT || access == Access.SCRIPT)) {
      throw refusal(
          "workspace %s is read-only: it can navigate and read".formatted(workspace.name()),
          "read-only");
    }
  }

  /** Whether the tab, which is at this address, exists for this seat. */
  public boolean sees(String tab, String url) {
    return workspace == null || tenure(authority.rights(), tab, url).isPresent();
  }

  /** The grant by which it has the tab. Nothing for its own tabs, and outside a workspace. */
  public Optional<Grant> grant(String tab) {
    return workspace().flatMap(inside -> authority.rights().grant(inside.name(), tab));
  }

  /** Whether it may hear of what a document, named by its address, did in the tab at some time. */
  public BiPredicate<Instant, String> history(String tab) {
    return grant(tab)
        .<BiPredicate<Instant, String>>map(grant -> grant::reveals)
        .orElse((_, _) -> true);
  }

  /**
   * Refuses what may not be done to the tab now.
   *
   * @return the generation under which it may. Work that began under another must be given up.
   */
  public long require(String tab, String url, Need need) {
    if (workspace == null && !need.changes()) {
      return 0;
    }
    return judge(authority.rights(), tab, url, need);
  }

  /** Takes a lease, or renews its own. It neither queues nor displaces anyone. */
  public Hold lease(String tab, String url, Duration term) {
    long now = System.currentTimeMillis();
    return take(
        rights -> {
          var _ = judge(rights, tab, url, Need.ACT);
          long since = rights.hold(tab, Hold.Kind.LEASE).map(Hold::since).orElse(now);
          if (now + term.toMillis() > since + LONGEST_LEASE.toMillis()) {
            throw Failure.usage(
                "a lease lasts at most 15m, with its renewals",
                "give a shorter --for, or release the lease so that others get a turn");
          }
          return new Hold(Hold.Kind.LEASE, tab, session, since, now + term.toMillis(), null);
        });
  }

  /** Gives up its lease, and says whether it had one. Another's is a conflict. */
  public boolean release(String tab) {
    AtomicBoolean had = new AtomicBoolean();
    var _ =
        authority.change(
            draft -> {
              Hold lease = draft.rights().hold(tab, Hold.Kind.LEASE).orElse(null);
              if (lease != null && lease.excludes(session)) {
                throw lease.conflict();
              }
              had.set(lease != null);
              draft.release(tab, Hold.Kind.LEASE);
            });
    return had.get();
  }

  /** Gives the tab to the person, until the returned action is run or this process ends. */
  public Runnable handOver(String tab, String url, Duration longest) {
    long now = System.currentTimeMillis();
    long process = ProcessHandle.current().pid();
    Hold hold =
        take(
            rights -> {
              var _ = judge(rights, tab, url, Need.NAVIGATE);
              return new Hold(
                  Hold.Kind.HANDOFF, tab, session, now, now + longest.toMillis(), process);
            });
    return () -> {
      var _ =
          authority.change(
              draft -> {
                if (draft.rights().holds().contains(hold)) {
                  draft.release(tab, Hold.Kind.HANDOFF);
                }
              });
    };
  }

  /** The failure for something that a workspace may not do. */
  public static Failure refusal(String message, String rule) {
    return new Failure(
            ErrorCode.PERMISSION_DENIED,
            message,
            "do not retry; only the user can allow it, from outside the workspace")
        .with("rule", rule)
        .with("execution", "not_started");
  }

  private Hold take(Function<Rights, Hold> terms) {
    AtomicReference<Hold> taken = new AtomicReference<>();
    var _ =
        authority.change(
            draft -> {
              Hold hold = terms.apply(draft.rights());
              draft.put(hold);
              taken.set(hold);
            });
    return requireNonNull(taken.get());
  }

  private long judge(Rights rights, String tab, String url, Need need) {
    long generation = 0;
    if (workspace != null) {
      generation = tenure(rights, tab, url).orElseThrow(Seat::unseen);
      require(need.access());
      Grant grant = rights.grant(workspace.name(), tab).orElse(null);
      if (grant != null && !grant.allows(need)) {
        String level = grant.terms().level().spelling();
        throw refusal(
            need.method() == null
                ? "this tab was lent at the level %s, and that needs %s"
                    .formatted(level, need.level().spelling())
                : "the grant of this tab does not cover " + need.method(),
            "grant: " + level);
      }
    }
    for (Hold hold : need.changes() ? rights.holdsOn(tab).toList() : List.<Hold>of()) {
      if (hold.excludes(session)) {
        throw hold.conflict();
      }
    }
    return generation;
  }

  /** The generation of the workspace that owns the tab, or of the grant that lends it. */
  private Optional<Long> tenure(Rights rights, String tab, String url) {
    return workspace()
        .flatMap(inside -> standing(rights, inside))
        .flatMap(
            inside ->
                inside.name().equals(rights.owners().get(tab))
                    ? Optional.of(inside.generation())
                    : rights
                        .grant(inside.name(), tab)
                        .filter(grant -> grant.covers(url))
                        .map(Grant::generation));
  }

  private static Optional<Workspace> standing(Rights rights, Workspace workspace) {
    return rights
        .workspace(workspace.name())
        .filter(found -> found.generation() == workspace.generation());
  }

  /** The same whether the tab is someone else's or does not exist. */
  public static Failure unseen() {
    return new Failure(
        ErrorCode.TARGET_NOT_FOUND,
        "this workspace has no such tab: it has been closed, or its grant has ended",
        "chrome-cdp list shows the workspace's tabs, and chrome-cdp open adds one");
  }
}
