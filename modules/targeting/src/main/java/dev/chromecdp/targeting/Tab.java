package dev.chromecdp.targeting;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.settings.DialogAnswer;
import dev.chromecdp.transport.CdpError;
import dev.chromecdp.transport.Connection;
import dev.chromecdp.transport.Session;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A tab that we are attached to. It owns what can hold the tab up: a dialog, a crash, its end. */
public final class Tab {
  private static final Duration LONGEST_FIRST_ANSWER = Duration.ofSeconds(5);
  private static final Duration MOMENT = Duration.ofSeconds(1);
  private final Browser browser;
  private final String id;
  private final Session session;
  private final Frames frames;
  private final Traffic traffic;
  private final Wakefulness wakefulness;
  private final Choosers choosers;
  private final Revival revival = new Revival(this);
  private final Instant attachedAt = Instant.now();

  /**
   * Completes once no dialog can be up that we know nothing of: the renderer has answered, or a
   * navigation, which closes any, has begun. Chrome tells a new session nothing of an open dialog.
   */
  private final CompletableFuture<Boolean> heard = new CompletableFuture<>();

  private final ReentrantLock input = new ReentrantLock(true);
  private final Set<Watch> watches = ConcurrentHashMap.newKeySet();

  /** Replies that commands are waiting for, and that a dialog or a crash would hold up. */
  private final Set<Consumer<Failure>> awaited = ConcurrentHashMap.newKeySet();

  private volatile @Nullable Dialog dialog;
  private volatile boolean crashed;
  private volatile CompletableFuture<Boolean> inspected = new CompletableFuture<>();
  private volatile Instant actedAt = attachedAt;
  private volatile Instant movedAt = Instant.MIN;

  /** Set if Chrome has taken the extension's debugger off a tab that is still open. */
  private volatile @Nullable JsonNode barred;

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
    session.on("Page.frameStartedNavigating", _ -> heard.complete(true));
    frames.eachSession(each -> PageEvents.relay(each, this));
    session.on("Page.javascriptDialogOpening", event -> opened(Dialog.of(event)));
    session.on("Page.javascriptDialogClosed", _ -> dialog = null);
    session.on("Inspector.targetReloadedAfterCrash", _ -> crashed = false);
    session.on(
        "Inspector.targetCrashed",
        _ -> {
          crashed = true;
          dialog = null;
          end(crash());
        });
    session.on("Extension.barred", why -> barred = why);
    session.onEnd(() -> end(ended()));
  }

  /** Turns the events on, once everything that listens for them does. */
  void begin() {
    inspected = session.send("Inspector.enable").handle((_, _) -> true);
    frames.begin();
    var _ = session.send("Runtime.getIsolateId").handle((_, _) -> heard.complete(true));
  }

  /** Whether it had no renderer when we attached. The browser says so itself, and at once. */
  boolean crashedOnArrival(Deadline deadline) {
    var _ = deadline.atMost(MOMENT).poll(inspected);
    return crashed;
  }

  /** Chrome does not take that back of a tab that was only unloaded. */
  void hasNotCrashed() {
    crashed = false;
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
    return dialog != null || crashed || deadline.poll(heard).isPresent();
  }

  public Optional<Dialog> dialog() {
    return Optional.ofNullable(dialog);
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
    Dialog open = dialog;
    if (session.ended()) {
      throw ended();
    } else if (crashed) {
      throw crash();
    } else if (open != null) {
      throw open.failure();
    }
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
    CompletableFuture<T> raced = reply.copy();
    Consumer<Failure> breakOff = raced::completeExceptionally;
    awaited.add(breakOff);
    try {
      if (!reply.isDone()) {
        requireResponsive();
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
      throw session.ended() ? ended() : error;
    } finally {
      awaited.remove(breakOff);
    }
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

  private void opened(Dialog opened) {
    DialogAnswer answer =
        watches.stream()
            .flatMap(watch -> Stream.ofNullable(watch.answer()))
            .findFirst()
            .orElse(null);
    publish(new TabEvent.DialogOpened(opened, answer));
    if (answer != null) {
      session.post(
          "Page.handleJavaScriptDialog",
          "accept",
          answer == DialogAnswer.ACCEPT,
          "promptText",
          opened.defaultPrompt());
    } else {
      dialog = opened;
      awaited.forEach(breakOff -> breakOff.accept(opened.failure()));
    }
  }

  private void end(Failure failure) {
    publish(new TabEvent.Ended(failure));
    awaited.forEach(breakOff -> breakOff.accept(failure.copy()));
  }

  private Failure ended() {
    JsonNode why = barred;
    if (why != null) {
      return new Failure(
          ErrorCode.CDP_ERROR, why.path("message").asString(), why.path("hint").asString());
    }
    return browser.session().ended() ? Connection.closed() : closed();
  }

  private static Failure crash() {
    return new Failure(
            ErrorCode.CDP_ERROR, "the tab has crashed", "chrome-cdp nav --reload brings it back")
        .with("crashed", true);
  }
}
