package dev.chromecdp.addressing;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.core.settings.Wait;
import dev.chromecdp.targeting.Tab;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One command's hold on a tab: it keeps the tab awake, and has the one loop that waits. */
public final class Page implements AutoCloseable {
  private static final AtomicLong LAST = new AtomicLong();
  private static final Duration FIRST_PAUSE = Duration.ofMillis(4);
  private static final Duration LONGEST_PAUSE = Duration.ofMillis(60);
  private static final Duration GRACE = Duration.ofSeconds(2);

  private final Tab tab;
  private final Settings settings;
  private final Boundary boundary;
  private final Runnable release;
  private final String objectGroup = "chrome-cdp-" + LAST.incrementAndGet();
  private final Documents documents = new Documents(this);
  private final Set<String> touchedFrames = new HashSet<>();
  private final Map<String, Candidate> refsUsed = new LinkedHashMap<>();
  private Deadline deadline;
  private int inputs;
  private boolean unheard;

  public Page(Tab tab, Deadline deadline, Settings settings, Boundary boundary) {
    this.tab = tab;
    this.deadline = deadline;
    this.settings = settings;
    this.boundary = boundary;
    release = tab.wakefulness().hold();
  }

  public Tab tab() {
    return tab;
  }

  public Deadline deadline() {
    return deadline;
  }

  public Settings settings() {
    return settings;
  }

  public Boundary boundary() {
    return boundary;
  }

  public Documents documents() {
    return documents;
  }

  /** The group for remote objects that this command makes and releases. */
  public String objectGroup() {
    return objectGroup;
  }

  /** Waits for a reply, and fails at once if a dialog or a crash holds it up. */
  public <T> T await(CompletableFuture<T> reply) {
    return tab.await(reply, deadline);
  }

  /** Sends a command to the tab and waits for its reply. */
  public JsonNode call(String method, @Nullable Object... parameters) {
    return tab.call(deadline, method, parameters);
  }

  /**
   * Waits for the element to be as {@code --wait} asks, and reads it. Of several, the first is
   * taken.
   */
  public <T> T read(Selector selector, Function<Element, T> reader) {
    return read(selector, settings.get(Setting.WAIT), reader);
  }

  public <T> T read(Selector selector, Wait need, Function<Element, T> reader) {
    Finder finder = new Finder(this, selector);
    return until(selector.toString(), () -> finder.first(need).map(reader));
  }

  /**
   * Finds the one element and makes an attempt on it, again and again until the attempt is ready.
   * No other command sends input to the tab during an attempt.
   */
  public <T> T act(Selector selector, Function<Element, Outcome<T>> attempt) {
    Finder finder = new Finder(this, selector);
    return until(
        selector.toString(), () -> tab.exclusively(deadline, () -> finder.onOnly(attempt)));
  }

  /** Reads the page, again if its document is replaced meanwhile. */
  public <T> T steadily(Supplier<T> reading) {
    return until("the page", () -> Outcome.ready(reading.get()));
  }

  /**
   * Repeats an attempt until it is ready. One that loses its element or its document is repeated
   * too, unless it has sent input. {@code waitingFor} completes "timed out waiting for …".
   */
  public <T> T until(String waitingFor, Supplier<Outcome<T>> attempt) {
    Obstacle last = null;
    for (Duration pause = FIRST_PAUSE;
        ;
        pause = Collections.min(List.of(pause.multipliedBy(2), LONGEST_PAUSE))) {
      long began = System.nanoTime();
      int inputsBefore = inputs;
      try {
        deadline.check(waitingFor);
        documents.refresh();
        switch (attempt.get()) {
          case Outcome.Ready<T> ready -> {
            return ready.value();
          }
          case Outcome.Blocked<T> blocked -> last = blocked.obstacle();
        }
      } catch (Failure failure) {
        boolean untouched = inputs == inputsBefore;
        if (untouched && Detached.explains(failure)) {
          last = new Obstacle(Obstacle.Kind.DETACHED, "", same -> same);
        } else if (untouched
            && last != null
            && failure.code() == ErrorCode.TARGET_TIMEOUT
            && deadline.passed()) {
          throw explained(last, waitingFor);
        } else {
          throw failure;
        }
      }
      // The page gets at least as much time to itself as we took.
      deadline.pause(Collections.max(List.of(pause, Duration.ofNanos(System.nanoTime() - began))));
    }
  }

  /**
   * Runs {@code work} by another deadline: a shorter one for a step, or a later one for tidying up.
   */
  public <T> T by(Deadline other, Supplier<T> work) {
    Deadline usual = deadline;
    deadline = other;
    try {
      return work.get();
    } finally {
      deadline = usual;
    }
  }

  /** Runs what must follow an input or a failure, with a moment of its own if the time is up. */
  public <T> T withGrace(Supplier<T> work) {
    return by(deadline.remaining().compareTo(GRACE) > 0 ? deadline : Deadline.in(GRACE), work);
  }

  /** Called just before anything that the page may act on is sent to a frame. */
  public void dispatching(String frameId) {
    boundary.beforeInput().run();
    deadline.check("the moment to act");
    tab.requireResponsive();
    touchedFrames.add(frameId);
    unheard = true;
    dispatching();
  }

  /** As {@link #dispatching(String)}, for what the browser does to the tab, crashed or not. */
  public void dispatching() {
    if (inputs++ == 0) {
      tab.actedOn(Instant.now());
    }
  }

  /** Sends a command of the Input domain. */
  public CompletableFuture<JsonNode> input(String method, Map<String, Object> parameters) {
    unheard = true;
    if (method.equals("Input.dispatchMouseEvent") && settings.get(Setting.SHOW_POINTER)) {
      Spotlight.point(tab, Json.tree(parameters));
    }
    return tab.session().sendObject(method, parameters);
  }

  /**
   * Notes that a document has answered after all the input so far. Only the top one speaks for the
   * tab.
   */
  public void heard(Document document) {
    unheard &= !document.realm().frameId().equals(tab.id());
  }

  /** Whether a frame has been acted on since {@link #heard}, and so may have more to tell. */
  public boolean unheard() {
    return unheard;
  }

  /**
   * Takes back the last {@link #dispatching}, whose input is known not to have reached the page.
   */
  public void withheld() {
    inputs--;
  }

  /** Whether this command may have had an effect. */
  public boolean dispatched() {
    return inputs > 0;
  }

  /** How many guarded inputs have reached their element in this tab. */
  public long receipts() {
    return Engine.receipts(tab).get();
  }

  /** Whether this command's input could have made the frame navigate. */
  public boolean concerns(String frameId) {
    return touchedFrames.contains(frameId)
        || (!touchedFrames.isEmpty() && frameId.equals(tab.id()));
  }

  @Override
  public void close() {
    release.run();
  }

  /** What each ref that this command has resolved stood for. The context is its row. */
  public List<Candidate> refsUsed() {
    return List.copyOf(refsUsed.values());
  }

  void used(Candidate ref) {
    refsUsed.put(ref.ref(), ref);
  }

  RefNumbers refNumbers() {
    return tab.session()
        .attachments()
        .get(RefNumbers.class, () -> new RefNumbers(tab.id(), settings.environment()));
  }

  private Failure explained(Obstacle obstacle, String waitingFor) {
    Failure failure = obstacle.failure(deadline, waitingFor);
    try {
      return withGrace(() -> obstacle.diagnosis().apply(failure));
    } catch (Failure _) {
      return failure;
    }
  }
}
