package dev.chromecdp.capture;

import dev.chromecdp.addressing.Page;
import dev.chromecdp.addressing.input.Mouse;
import dev.chromecdp.addressing.input.Point;
import dev.chromecdp.capture.film.Reel;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Json;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.transport.Session;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Fills a reel from a tab's screencast, and keeps the tab awake meanwhile. It uses the tab's own
 * session, which {@code Wakefulness} leaves to it.
 */
public final class Recording {
  /** How long to wait for a frame that was asked for. */
  private static final Duration FRAME_WAIT = Duration.ofSeconds(2);

  /**
   * Chrome goes on showing the old page, or a screenshot's clip, for a moment after it has gone.
   */
  private static final Duration AFTERIMAGE = Duration.ofMillis(250);

  private final Tab tab;
  private final Reel reel;
  private final Options options;
  private final Predicate<String> admits;
  private final Layout layout;
  private final Map<String, Object> screencast;
  private final long began = System.nanoTime();
  private final List<Runnable> undo = new ArrayList<>();
  private CompletableFuture<Boolean> nextFrame = new CompletableFuture<>();
  private @Nullable Duration length;
  private int interruptions;

  /** Whether the tab is at an origin that the policy refuses, or may still be showing one. */
  private boolean refused;

  private boolean leftRefused;
  private long refusedFrames;

  /** {@code scale} is the frames' pixels for each CSS pixel. */
  public record Options(double scale, Duration longest, boolean annotate) {}

  private static final class Slot {
    volatile @Nullable Recording recording;
  }

  public Recording(Page page, Reel reel, Options options) {
    tab = page.tab();
    this.reel = reel;
    this.options = options;
    admits = page.boundary().admits();
    JsonNode view =
        page.steadily(() -> page.documents().top().call(Camera.VIEWPORT, "viewport")).path("clip");
    layout = Layout.of(page);
    screencast =
        Json.object(
            "format", "png",
            "maxWidth", (int) Math.ceil(view.path("width").asDouble() * options.scale),
            "maxHeight", (int) Math.ceil(view.path("height").asDouble() * options.scale));
  }

  /** Runs something that disturbs the tab's picture, and keeps it out of any recording. */
  static <T> T without(Tab tab, Supplier<T> disturbance) {
    Recording recording = slot(tab).recording;
    if (recording == null) {
      return disturbance.get();
    }
    recording.interrupt();
    try {
      return disturbance.get();
    } finally {
      recording.resumeSoon();
    }
  }

  /** Returns once there is a first frame, so that it shows the page before the next command. */
  public void start(Deadline deadline) {
    CompletableFuture<Boolean> first;
    synchronized (this) {
      Session session = tab.session();
      undo.add(tab.wakefulness().hold());
      undo.add(session.on("Page.screencastFrame", this::received));
      undo.add(session.on("Page.frameNavigated", event -> navigated(event.path("frame"))));
      undo.add(session.on("Page.frameStoppedLoading", this::loaded));
      tab.wakefulness().keepDrawing();
      slot(tab).recording = this;
      Mouse.showTo(tab, point -> reel.mark(elapsed(), point));
      CompletableFuture<Boolean> expired = new CompletableFuture<>();
      var _ =
          expired
              .completeOnTimeout(true, options.longest.toMillis(), TimeUnit.MILLISECONDS)
              .thenRun(this::expire);
      undo.add(() -> expired.cancel(false));
      first = askForFrame();
    }
    var _ = deadline.atMost(FRAME_WAIT).poll(first);
  }

  /** Stops once it has what the page shows now, which the last command may just have changed. */
  public void finish(Deadline deadline) {
    if (isCapturing() && tab.dialog().isEmpty()) {
      deadline.pause(isInterrupted() ? AFTERIMAGE : Duration.ZERO);
      Deadline soon = deadline.atMost(FRAME_WAIT);
      var _ = soon.poll(drawn().thenCompose(_ -> askForFrame()));
    }
    stop();
  }

  /** The frames stay. */
  public synchronized void stop() {
    if (length == null) {
      length = elapsed();
      tab.session().post("Page.stopScreencast");
      Mouse.showTo(tab, _ -> {});
      slot(tab).recording = null;
      undo.forEach(Runnable::run);
      nextFrame.complete(false);
    }
  }

  public Tab tab() {
    return tab;
  }

  public Reel reel() {
    return reel;
  }

  public Options options() {
    return options;
  }

  public synchronized boolean isCapturing() {
    return length == null;
  }

  public synchronized Duration elapsed() {
    return length != null ? length : Duration.ofNanos(System.nanoTime() - began);
  }

  /** How many frames were not kept because the policy refuses the origin that they show. */
  public synchronized long refusedFrames() {
    return refusedFrames;
  }

  private static Slot slot(Tab tab) {
    return tab.session().attachments().get(Slot.class, Slot::new);
  }

  /** Completes when what the page has done so far is on its way to the screen. */
  private CompletableFuture<Boolean> drawn() {
    return tab.session()
        .send("Page.captureScreenshot", "format", "jpeg", "quality", 0, "optimizeForSpeed", true)
        .handle((_, _) -> true);
  }

  /** A page that stands still sends no frame, but each screencast begins with one. */
  private synchronized CompletableFuture<Boolean> askForFrame() {
    if (length != null) {
      return CompletableFuture.completedFuture(false);
    }
    nextFrame = nextFrame.isDone() ? new CompletableFuture<>() : nextFrame;
    tab.session().post("Page.stopScreencast");
    var _ = tab.session().sendObject("Page.startScreencast", screencast);
    return nextFrame;
  }

  private synchronized void received(JsonNode event) {
    tab.session().post("Page.screencastFrameAck", "sessionId", event.path("sessionId"));
    if (refused) {
      refusedFrames++;
    } else if (interruptions == 0 && length == null) {
      JsonNode about = event.path("metadata");
      reel.add(
          elapsed(),
          Base64.getDecoder().decode(event.path("data").asString()),
          about.path("deviceWidth").asDouble()
              / about.path("pageScaleFactor").asDouble(1)
              / layout.zoom(),
          new Point(
              about.path("scrollOffsetX").asDouble(), about.path("scrollOffsetY").asDouble()));
    }
    nextFrame.complete(true);
  }

  private synchronized void navigated(JsonNode frame) {
    if (!frame.has("parentId")) {
      boolean admitted = admits.test(frame.path("url").asString());
      leftRefused = refused && admitted;
      refused |= !admitted;
    }
  }

  private synchronized void loaded(JsonNode event) {
    if (leftRefused && event.path("frameId").asString().equals(tab.id())) {
      leftRefused = false;
      refused = false;
      interrupt();
      var _ = drawn().thenRun(this::resumeSoon);
    }
  }

  private synchronized boolean isInterrupted() {
    return interruptions > 0;
  }

  private synchronized void interrupt() {
    interruptions++;
  }

  private void resumeSoon() {
    CompletableFuture.delayedExecutor(AFTERIMAGE.toMillis(), TimeUnit.MILLISECONDS)
        .execute(this::resume);
  }

  private synchronized void resume() {
    interruptions--;
    var _ = askForFrame();
  }

  private synchronized void expire() {
    if (length == null) {
      reel.cutShort("max_duration");
      stop();
    }
  }
}
