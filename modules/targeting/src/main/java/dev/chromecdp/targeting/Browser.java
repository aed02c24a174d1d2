package dev.chromecdp.targeting;

import static java.util.Objects.requireNonNull;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.targeting.rights.GrantLevel;
import dev.chromecdp.targeting.rights.Need;
import dev.chromecdp.targeting.rights.Seat;
import dev.chromecdp.targeting.rights.Workspace;
import dev.chromecdp.transport.Link;
import dev.chromecdp.transport.Session;
import java.net.URI;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A connected browser, as one session may see and use it. Inside a workspace it holds only that
 * workspace's tabs: any other is {@code target_not_found}. A view follows the rights as they
 * change, and can be kept for as long as the connection lasts.
 */
public final class Browser {
  private final Targets targets;
  private final @Nullable Seated seated;
  private final @Nullable Bay bay;

  /** {@code admit} is told of each tab before it is attached, and may refuse it. */
  private record Seated(Seat seat, Steward steward, Consumer<String> admit) {}

  /** The whole browser, for nobody in particular. */
  Browser(Targets targets) {
    this(targets, null, null);
  }

  Browser(Targets targets, Bay bay) {
    this(targets, null, bay);
  }

  private Browser(Targets targets, @Nullable Seated seated, @Nullable Bay bay) {
    this.bay = bay;
    this.targets = targets;
    this.seated = seated;
  }

  /** The browser as this seat has it. Only the whole browser gives out views. */
  public Browser as(Seat seat) {
    return as(seat, _ -> {});
  }

  /**
   * As {@link #as(Seat)}. {@code admit} hears of each tab that is to be attached, and may throw.
   */
  public Browser as(Seat seat, Consumer<String> admit) {
    requireWhole();
    return new Browser(targets, new Seated(seat, targets.steward(seat.authority()), admit), bay);
  }

  /** The workspace that confines this view, if one does. */
  public Optional<Workspace> workspace() {
    return seated == null ? Optional.empty() : seated.seat.workspace();
  }

  /** The address of the socket that we are connected to. */
  public URI address() {
    return targets.link().connection().address();
  }

  /** The session of the browser itself. It reaches every tab, so a workspace is refused. */
  public Session session() {
    requireWhole();
    return targets.session();
  }

  /** Its tabs, with their titles and addresses as they are now. */
  public List<TabInfo> tabs(Deadline deadline) {
    return targets.ask(deadline).stream().filter(this::holds).toList();
  }

  /** Its tab with this id, as last heard of. Chrome does not announce every change of title. */
  public Optional<TabInfo> tab(String id) {
    return targets.known(id).filter(this::holds);
  }

  /** Its tab with this id, if we are attached to that already. */
  public Optional<Tab> attached(String id) {
    return tab(id).flatMap(_ -> targets.attached().filter(tab -> tab.id().equals(id)).findFirst());
  }

  /** The tab as it is now, or as given if it has gone. Its renderer is not asked. */
  public CompletableFuture<TabInfo> info(TabInfo tab) {
    return targets
        .session()
        .send("Target.getTargetInfo", "targetId", tab.id())
        .thenApply(reply -> TabInfo.of(reply.path("targetInfo")))
        .thenApply(now -> holds(now) ? now : tab)
        .exceptionally(_ -> tab);
  }

  /**
   * Refuses what may not be done to the tab now, by the workspace, the grant, a lease, a pause or a
   * handoff. It costs no round trip.
   *
   * @return the generation under which it may be done
   */
  public long require(String id, Need need) {
    if (seated == null) {
      return 0;
    }
    seated.seat.requirePresent();
    long generation = judge(id, need);
    if (need.changes()) {
      seated.steward.acted(seated.seat, id);
    }
    return generation;
  }

  /**
   * As {@link #require}, for work that takes time. {@code withdrawn} is called at most once, on any
   * thread, if it ceases to be allowed. It must not block.
   */
  public Pass pass(String id, Need need, Consumer<Failure> withdrawn) {
    return new Pass(this, seated().steward, seated().seat, id, need, withdrawn);
  }

  /** Whether another session is changing the tab at this moment, in this process. */
  public boolean isInOthersUse(String id) {
    String mine = seated().seat.session();
    return seated().steward.acting(id).anyMatch(seat -> !seat.session().equals(mine));
  }

  /** Waits until no command of this process is in the middle of sending input to the tab. */
  public void drain(String id, Deadline deadline) {
    attached(id).ifPresent(tab -> tab.exclusively(deadline, () -> true));
  }

  /**
   * Tells of each tab that this view gains (those that it has now come first) and loses, by id,
   * until the returned action is run. The listeners must not block.
   */
  public Runnable watch(Consumer<String> gained, Consumer<String> lost) {
    Set<String> had = new LinkedHashSet<>();
    Runnable compare =
        () -> {
          synchronized (had) {
            Set<String> now = visible();
            List.copyOf(had).stream()
                .filter(id -> !now.contains(id) && had.remove(id))
                .forEach(lost);
            now.stream().filter(had::add).forEach(gained);
          }
        };
    Runnable stop = seated().seat.authority().watch(compare);
    compare.run();
    return stop;
  }

  public Tab attach(String id, Settings settings, Deadline deadline) {
    if (seated != null) {
      var _ = require(id, Need.SEE);
      seated.admit.accept(id);
    }
    return targets.attach(id, settings, deadline);
  }

  /**
   * Opens an empty tab behind the one that the person is looking at, and gives its id. It is the
   * workspace's own, with the cookies of that if it is isolated.
   */
  public String create(Deadline deadline) {
    return create(
        Optional.ofNullable(bay)
            .flatMap(Bay::context)
            .or(
                () ->
                    workspace()
                        .filter(Workspace::isolated)
                        .map(workspace -> seated().steward.context(workspace, deadline)))
            .orElse(null),
        deadline);
  }

  /** As {@link #create}, for a while. If {@code apart}, it has cookies that go when it does. */
  public Scratch scratch(boolean apart, Deadline deadline) {
    if (!apart) {
      return new Scratch(targets, create(deadline), null);
    }
    Apart own = apart(deadline);
    try {
      return new Scratch(targets, create(own.context(), deadline), own);
    } catch (Failure failure) {
      own.dispose(targets);
      throw failure;
    }
  }

  /**
   * A place for a worker's tabs, with none yet. In a browser that we launched, each is a window.
   *
   * @param apart whether it has cookies that go when it does
   * @param unwatched whether nobody looks at this browser, so that windows disturb no one
   * @param gained hears of each tab that would outlive this process. It must not block.
   */
  public Bay bay(boolean apart, boolean unwatched, Consumer<String> gained, Deadline deadline) {
    return new Bay(
        targets, apart ? apart(deadline) : null, unwatched || link().managed() != null, gained);
  }

  private Apart apart(Deadline deadline) {
    return Apart.make(targets, seated().seat.authority().environment(), deadline);
  }

  /** Closes the tab, whatever its page says, and waits until it has gone. */
  public void close(String id, Deadline deadline) {
    var _ = require(id, Need.CLOSE);
    deadline.check("the tab to close");
    deadline.await(targets.close(id), "the tab to close");
  }

  /** Brings the tab to the front. */
  public void activate(String id, Deadline deadline) {
    // The person may be shown a tab that they hold.
    var _ = require(id, Need.SEE.at(GrantLevel.INTERACT));
    deadline.await(
        targets.session().send("Target.activateTarget", "targetId", id), "the tab to come forward");
  }

  /** What the person sees. */
  public Front front() {
    return new Front(
        targets.session(),
        id -> targets.known(id).isPresent(),
        id -> workspace().isEmpty() || tab(id).isPresent());
  }

  /** Closes what deleted workspaces have left in this browser. */
  public void tidy(Deadline deadline) {
    deadline.await(seated().steward.tidy(), "the tabs to close");
  }

  Link link() {
    return targets.link();
  }

  boolean isOpen(String id) {
    return !targets.session().ended() && targets.known(id).isPresent();
  }

  long judge(String id, Need need) {
    Seat seat = seated().seat;
    String url = targets.known(id).map(TabInfo::url).orElse("");
    long generation = seat.require(id, url, need);
    if (seat.workspace().isPresent()
        && need.access() != Access.META
        && need.access() != Access.NAVIGATE
        && seat.grant(id).isEmpty()
        && Backstage.includes(url, address(), seat.authority().environment())) {
      throw Seat.refusal("this page tells of more than the workspace's own tabs", "workspace");
    }
    return generation;
  }

  /** As {@link #create(Deadline)}, in a context that the caller has made, or else the usual one. */
  public String create(@Nullable String context, Deadline deadline) {
    deadline.check("the browser");
    if (seated != null) {
      seated.seat.requirePresent();
    }
    return deadline.await(
        targets.create(
            context, workspace().orElse(null), seated == null ? null : seated.steward, bay),
        "the browser to open a tab");
  }

  private boolean holds(TabInfo tab) {
    return (bay == null || bay.holds(tab.id()))
        && (seated == null || seated.seat.sees(tab.id(), tab.url()));
  }

  /** None while the store is down. */
  private Set<String> visible() {
    Set<String> ids = new LinkedHashSet<>();
    try {
      targets.known().stream().filter(this::holds).forEach(tab -> ids.add(tab.id()));
      return ids;
    } catch (Failure _) {
      return Set.of();
    }
  }

  private Seated seated() {
    return requireNonNull(seated, "only a view that as(seat) gave can do this");
  }

  private void requireWhole() {
    if (workspace().isPresent()) {
      throw Seat.refusal("a workspace has only its own tabs, not the whole browser", "workspace");
    }
  }
}
