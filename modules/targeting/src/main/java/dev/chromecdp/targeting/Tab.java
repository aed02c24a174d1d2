package dev.chromecdp.targeting;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.settings.DialogAnswer;
import dev.chromecdp.transport.Session;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A tab that we are attached to: its parts, its events, and the way to wait for its renderer. */
public final class Tab {
  static final Duration MOMENT = Duration.ofSeconds(1);
  private final Browser browser;
  private final String id;
  private final Session session;
  private final Frames frames;
  private final Traffic traffic;
  private final Wakefulness wakefulness;
  private final Choosers choosers;
  private final Holdups holdups;
  private final Revival revival = new Revival(this);
  private final Instant attachedAt = Instant.now();

  private final ReentrantLock input = new ReentrantLock(true);
  private final Set<Watch> watches = ConcurrentHashMap.newKeySet();

  private volatile Instant actedAt = attachedAt;
  private volatile Instant movedAt = Instant.MIN;

  private volatile Deadline justOpenedAnother = Deadline.in(Duration.ZERO);

  private volatile @Nullable Wish wish;

  /** A new tab that the page has asked for, and not yet got. */
  record Wish(String tab, String url, Deadline lapses) {}

  Tab(Browser browser, String id, Session session) {
    this.browser = browser;
    this.id = id;
    this.session = session;
    frames = new Frames(this);
    traffic = new Traffic(this);
    wakefulness = new Wakefulness(this);
    choosers = new Choosers(this);
    holdups = new Holdups(this);
    frames.eachSession(each -> PageEvents.relay(each, this));
  }

  /** Turns the events on, once everything that listens for them does. */
  void begin() {
    holdups.begin(frames::begin);
  }

  Holdups holdups() {
    return holdups;
  }

  Revival revival() {
    return revival;
  }

  /** The whole browser, for calls about this tab. A command has its other tabs from its context. */
  public Browser browser() {
    return browser;
  }

  /** The tab's id, which is also that of its top frame. */
  public String id() {
    return id;
  }

  public Session session() {
    return session;
  }

  public Frames frames() {
    return frames;
  }

  public Traffic traffic() {
    return traffic;
  }

  public Wakefulness wakefulness() {
    return wakefulness;
  }

  /** The tab's title and address now. Its renderer is not asked. */
  public TabInfo info(Deadline deadline) {
    return deadline.await(browser.info(browser.tab(id).orElseThrow(Tab::closed)), "the browser");
  }

  /**
   * Its browser context, if that is one that was made over the protocol. Methods that take a {@code
   * browserContextId} mean the usual one without it, whichever tab they are sent to.
   */
  public Optional<String> browserContext(Deadline deadline) {
    Session root = browser.session();
    JsonNode made =
        deadline.await(
            root.send("Target.getBrowserContexts").exceptionally(_ -> Json.parse("{}")),
            "the browser");
    JsonNode own =
        deadline
            .await(root.send("Target.getTargetInfo", "targetId", id), "the browser")
            .at("/targetInfo/browserContextId");
    return made.path("browserContextIds")
        .valueStream()
        .filter(own::equals)
        .map(JsonNode::asString)
        .findFirst();
  }

  public Choosers choosers() {
    return choosers;
  }

  /** When we began to hear of its dialogs. */
  public Instant attachedAt() {
    return attachedAt;
  }

  /** When the latest action on it began, or else when we attached. */
  public Instant actedAt() {
    return actedAt;
  }

  public void actedOn(Instant began) {
    actedAt = began;
  }

  /** Whether it has got another document or address since {@link #actedAt}. */
  public boolean movedSinceAction() {
    return !movedAt.isBefore(actedAt);
  }

  /** Whether it has shown a sign of life since we attached, or does so in time. */
  public boolean heardBy(Deadline deadline) {
    return holdups.heardBy(deadline);
  }

  public Optional<Dialog> dialog() {
    return holdups.dialog();
  }

  /** Completes once the dialog has closed. {@code text} is for a prompt. */
  public CompletableFuture<?> answer(Dialog dialog, DialogAnswer answer, String text) {
    return holdups.answer(dialog, answer, text);
  }

  /** Begins to collect events. While the watch is open, dialogs get {@code answer}, if any. */
  public Watch watch(@Nullable DialogAnswer answer) {
    Watch watch = new Watch(watches, answer);
    watches.add(watch);
    return watch;
  }

  /** Runs {@code work} while no other command sends input to this tab. */
  public <T> T exclusively(Deadline deadline, Supplier<T> work) {
    return deadline.holding(input, "another command's input to this tab", work);
  }

  /** Fails if the renderer could not answer now. Called before anything is sent to it. */
  public void requireResponsive() {
    holdups.requireNone();
  }

  /** Waits for the renderer's reply, and fails as soon as it is known that none is coming. */
  public <T> T await(CompletableFuture<T> reply, Deadline deadline) {
    return poll(reply, deadline)
        .orElseThrow(
            () ->
                deadline.timeout(
                    "the tab to answer",
                    "it may be loading, running a long script, or held up by a dialog in a tab"
                        + " that it opened; raise --timeout, or close the tab"));
  }

  /** As {@link #await}, but gives nothing if the time is up. */
  public <T> Optional<T> poll(CompletableFuture<T> reply, Deadline deadline) {
    return holdups.poll(reply, deadline);
  }

  /** Sends a command to the top frame's renderer and waits for its reply. */
  public JsonNode call(Deadline deadline, String method, @Nullable Object... parameters) {
    requireResponsive();
    return await(session.send(method, parameters), deadline);
  }

  /**
   * Whether the reply that follows an input comes in time. A tab that this one has just opened may
   * share its renderer and stop it with a dialog, of which we hear nothing, so then it gets only a
   * moment.
   */
  public boolean answersAfterInput(CompletableFuture<?> reply, Deadline deadline) {
    CompletableFuture<Boolean> answered = reply.thenApply(_ -> true);
    return poll(answered, deadline.atMost(MOMENT)).isPresent()
        || (justOpenedAnother.passed() && poll(answered, deadline).isPresent());
  }

  Optional<Wish> wish() {
    return Optional.ofNullable(wish).filter(asked -> !asked.lapses().passed());
  }

  void publish(TabEvent event) {
    if (event instanceof TabEvent.TabOpened opened && opened.openerId().equals(id)) {
      justOpenedAnother = Deadline.in(MOMENT.multipliedBy(3));
      wish = null;
    } else if (event instanceof TabEvent.TabRequested requested) {
      wish = new Wish(id, requested.url(), Deadline.in(MOMENT));
    }
    if ((event instanceof TabEvent.Committed committed && committed.frameId().equals(id))
        || (event instanceof TabEvent.Moved moved && moved.frameId().equals(id))) {
      movedAt = Instant.now();
    }
    watches.forEach(watch -> watch.add(event));
  }

  /** The failure of a command whose tab has gone. */
  public static Failure closed() {
    return new Failure(
        ErrorCode.TARGET_NOT_FOUND,
        "the tab has been closed",
        "chrome-cdp list shows the tabs that are open");
  }

  /** How a running command wants dialogs answered, if one does. */
  Optional<DialogAnswer> standingAnswer() {
    return watches.stream().flatMap(watch -> Stream.ofNullable(watch.answer())).findFirst();
  }
}
