package dev.chromecdp.targeting;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.DialogAnswer;
import dev.chromecdp.transport.CdpError;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Takes a tab to another document, and waits until that has loaded far enough. */
public final class Navigation {
  private final Tab tab;
  private final Stage until;
  private final Deadline deadline;
  private final Consumer<String> before;
  private @Nullable Stage reached;
  private @Nullable Integer status;
  private String address = "";
  private String reason = "it was cancelled";
  private TabEvent.@Nullable Leaving leaving;

  /** Where the tab ended up. {@code status} is null if no server was asked. */
  public record Arrival(String url, @Nullable Integer status) {}

  /**
   * It serves one move. {@code before} sees the address just before the tab goes there, and may
   * refuse.
   */
  public Navigation(Tab tab, Stage until, Deadline deadline, Consumer<String> before) {
    this.before = before;
    this.tab = tab;
    this.until = until;
    this.deadline = deadline;
  }

  public Arrival go(String url) {
    try {
      return move(url, "Page.navigate", "url", url);
    } catch (Failure failure) {
      throw CdpError.invalidUrl(failure)
          ? Failure.usage(
              "the browser does not take that for a URL",
              "give a whole address, such as https://example.com/")
          : failure;
    }
  }

  public Arrival reload(boolean hard) {
    return move(tab.info(deadline).url(), "Page.reload", "ignoreCache", hard);
  }

  /** Goes back (-1) or forward (1). */
  public Arrival step(int direction) {
    JsonNode history =
        deadline.await(tab.session().send("Page.getNavigationHistory"), "the tab's history");
    JsonNode entry = history.path("entries").path(history.path("currentIndex").asInt() + direction);
    if (entry.isMissingNode()) {
      throw new Failure(
              ErrorCode.TARGET_NOT_FOUND,
              "the tab has no page to go %s to".formatted(direction < 0 ? "back" : "forward"),
              "give nav an address")
          .with("no_history", true);
    }
    return move(
        entry.path("url").asString(),
        "Page.navigateToHistoryEntry",
        "entryId",
        entry.path("id").asInt());
  }

  private Arrival move(String url, String method, Object... parameters) {
    tab.dialog()
        .ifPresent(
            dialog -> {
              throw dialog.failure();
            });
    // A tab that is stuck or crashed never wakes, and can still be taken elsewhere.
    var _ = deadline.atMost(Duration.ofSeconds(1)).poll(tab.wakefulness().woken());
    boolean unheard = !tab.heardBy(Deadline.in(Duration.ZERO));
    long began = System.nanoTime();
    try (Watch watch = tab.watch(null)) {
      deadline.check("the navigation to begin");
      before.accept(url);
      // The reply may come before the events or after them, and does not come while a dialog is up.
      CompletableFuture<JsonNode> reply = tab.session().send(method, parameters);
      var _ =
          reply.whenComplete(
              (answer, error) -> {
                if (error instanceof Failure failure) {
                  watch.add(new TabEvent.Ended(failure));
                } else if (answer != null && answer.path("isDownload").asBoolean(false)) {
                  watch.add(new TabEvent.DownloadBegan("", "", ""));
                } else if (answer != null && answer.has("errorText")) {
                  watch.add(new TabEvent.Ended(unreachable(answer.path("errorText").asString())));
                } else if (unheard) {
                  askOfCommit(watch, url, began);
                }
              });
      while (reached == null || reached.compareTo(until) < 0) {
        follow(watch.next(deadline).orElseThrow(this::giveUp));
      }
      return new Arrival(address, status);
    }
  }

  /** A renderer that never answered has not turned its events on, and may commit in silence. */
  private void askOfCommit(Watch watch, String url, long began) {
    var _ =
        tab.session()
            .send(
                "Runtime.evaluate",
                "returnByValue",
                true,
                "expression",
                "({age: performance.now(), state: document.readyState, scheme: location.protocol})")
            .thenAccept(
                reply -> {
                  JsonNode document = reply.path("result").path("value");
                  if (document.path("age").asDouble(Double.MAX_VALUE)
                      < (System.nanoTime() - began) / 1e6) {
                    watch.add(
                        new TabEvent.Committed(
                            tab.id(),
                            url,
                            document.path("scheme").asString().equals("chrome-error:"),
                            document.path("state").asString().equals("complete")));
                  }
                });
  }

  private void follow(TabEvent event) {
    if (event instanceof TabEvent.Moved moved && moved.frameId().equals(tab.id())) {
      address = moved.url();
    }
    switch (event) {
      case TabEvent.Leaving begun when begun.frameId().equals(tab.id()) -> leaving = begun;
      case TabEvent.Answered answered -> status = answered.status();
      case TabEvent.Unreachable unreachable -> reason = unreachable.reason();
      case TabEvent.Committed committed
          when committed.frameId().equals(tab.id()) && leaving != null -> {
        if (committed.failed()) {
          throw unreachable(reason);
        }
        address = committed.url();
        reached = committed.restored() ? Stage.LOAD : Stage.COMMIT;
      }
      case TabEvent.Moved moved
          when moved.frameId().equals(tab.id())
              && reached == null
              && leaving != null
              && leaving.sameDocument() ->
          reached = Stage.LOAD;
      case TabEvent.Reached(Stage stage) when reached != null -> reached = stage;
      case TabEvent.Stopped(String frame) when frame.equals(tab.id()) && reached != null ->
          reached = Stage.LOAD;
      case TabEvent.DownloadBegan _ when reached == null ->
          throw new Failure(
                  ErrorCode.CDP_ERROR,
                  "the address is a download, not a page; the browser is saving it",
                  "look in the browser's downloads folder")
              .with("download", true);
      // A dialog of the new page's own holds up its load, but the tab has arrived.
      case TabEvent.DialogOpened opened when opened.answer() == null -> {
        if (reached == null) {
          throw opened.dialog().failure();
        }
        reached = Stage.LOAD;
      }
      case TabEvent.DialogOpened opened
          when opened.answer() == DialogAnswer.DISMISS
              && opened.dialog().type().equals("beforeunload") ->
          throw unreachable("the page asked to stay, and was allowed to");
      case TabEvent.Ended ended -> throw ended.failure().copy();
      default -> {}
    }
  }

  /** The failure of a request for a page, with the reason that Chrome gave. */
  public static Failure unreachable(String reason) {
    return new Failure(
        ErrorCode.CDP_ERROR,
        "the page could not be loaded: " + reason,
        "check the address, and that the site is up");
  }

  private Failure giveUp() {
    if (reached == null) {
      // Chrome holds every command to the page for as long as it waits for the server.
      tab.session().post("Page.stopLoading");
    }
    String progress =
        reached == null
            ? "the server has not answered"
            : reached == Stage.COMMIT
                ? "its HTML is still coming"
                : "its HTML is in, with %s open"
                    .formatted(Text.count(tab.traffic().open(), "request"));
    return deadline
        .timeout(
            "the page to load: " + progress,
            reached == null
                ? "check the address, or raise --timeout"
                : "go on with what has loaded, or ask for less with --until dom or --until commit")
        .with("reached", reached == null ? "nothing" : reached);
  }
}
