package dev.chromecdp.addressing.input;

import dev.chromecdp.addressing.Detached;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Redaction;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.DialogAnswer;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.targeting.Dialog;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.targeting.TabEvent;
import dev.chromecdp.targeting.TabInfo;
import dev.chromecdp.targeting.Watch;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Watches a tab during an action, and gathers what the action set off. */
public final class Effects implements AutoCloseable {
  /** A navigation or a tab that the page asked for begins within this time, or was cancelled. */
  private static final Duration LONGEST_START = Duration.ofSeconds(1);

  private static final int MOST_ERRORS = 5;

  private final Page page;
  private final Tab tab;
  private final Watch watch;
  private final Runnable releaseChoosers;
  private final @Nullable CompletableFuture<List<String>> front;

  /** The frames that are on their way to another document, and whether the browser has begun. */
  private final Map<String, Boolean> leaving = new HashMap<>();

  private final List<String> requestedTabs = new ArrayList<>();
  private final List<String> openedTabs = new ArrayList<>();
  private final List<String> errors = new ArrayList<>();
  private final List<Map<String, Object>> answered = new ArrayList<>();
  private @Nullable String url;
  private Changes.@Nullable Download download;
  private boolean chooserCancelled;
  private boolean closed;
  private boolean hasContent;

  /**
   * A navigation was answered and yet stopped. Chrome may announce its download only after that.
   */
  private boolean downloadDue;

  public Effects(Page page) {
    this.page = page;
    tab = page.tab();
    watch = tab.watch(page.settings().flag(Setting.ON_DIALOG).orElse(null));
    releaseChoosers = tab.choosers().cancel();
    front = tab.wakefulness().mayBeHidden() ? tab.browser().front().note() : null;
  }

  /**
   * Whether a failure that follows input is the input's own doing: a dialog, a new document, a
   * closed tab.
   */
  public static boolean isSequel(Failure failure) {
    return Detached.explains(failure)
        || failure.code() == ErrorCode.DIALOG_OPEN
        || failure.code() == ErrorCode.TARGET_NOT_FOUND;
  }

  /** Waits for what is under way: a navigation to commit, a tab to open. It does not sleep. */
  public Changes gather() {
    try {
      // The renderer has told of all that the input did by the time that it answers this.
      if (page.unheard()) {
        page.withGrace(
            () ->
                tab.answersAfterInput(
                    tab.session().send("Runtime.evaluate", "expression", "0"), page.deadline()));
      }
    } catch (Failure failure) {
      if (!isSequel(failure)) {
        throw failure;
      }
    }
    watch.drain().forEach(this::take);
    Deadline start = page.deadline().atMost(LONGEST_START);
    while (!closed
        && tab.dialog().isEmpty()
        && (!leaving.isEmpty() || openedTabs.size() < requestedTabs.size())) {
      boolean begun = leaving.containsValue(true);
      Optional<TabEvent> event = watch.next(begun ? page.deadline() : start);
      if (event.isEmpty() && begun) {
        throw page.deadline()
            .timeout(
                "the navigation that the action began: the server has not answered",
                "do not repeat the action; wait with wait --url or wait --text");
      } else if (event.isEmpty()) {
        break;
      }
      take(event.get());
    }
    awaitDownload();
    watch.drain().forEach(this::take);
    if (front != null && !openedTabs.isEmpty() && tab.wakefulness().mayBeHidden()) {
      page.withGrace(() -> tab.browser().front().restore(front, page.deadline()));
    } else if (!openedTabs.isEmpty()) {
      tab.wakefulness().keepDrawing(); // It is behind the new one now.
    }
    // A tab that was opened only for a download has closed again.
    List<Changes.NewTab> newTabs =
        IntStream.range(0, openedTabs.size())
            .mapToObj(this::newTab)
            .filter(opened -> page.boundary().sees().test(opened.id()))
            .toList();
    return new Changes(
        url,
        newTabs.isEmpty() ? null : newTabs,
        tab.dialog().map(Dialog::brief).orElse(null),
        download,
        chooserCancelled ? "cancelled" : null,
        errors.isEmpty() ? null : List.copyOf(errors),
        closed ? true : null);
  }

  /** The dialogs that {@code --on-dialog} answered. */
  public List<Map<String, Object>> answered() {
    return List.copyOf(answered);
  }

  @Override
  public void close() {
    watch.close();
    releaseChoosers.run();
  }

  private void awaitDownload() {
    Deadline soon = page.deadline().atMost(LONGEST_START);
    while (downloadDue && download == null && url == null && !closed && !soon.passed()) {
      watch.next(soon).ifPresent(this::take);
    }
  }

  private void take(TabEvent event) {
    switch (event) {
      case TabEvent.Leaving begun when page.concerns(begun.frameId()) && !begun.sameDocument() ->
          leaving.merge(begun.frameId(), begun.started(), Boolean::logicalOr);
      case TabEvent.Committed committed -> arrived(committed.frameId(), committed.url());
      case TabEvent.Moved moved when !leaving.getOrDefault(moved.frameId(), false) ->
          arrived(moved.frameId(), moved.url());
      case TabEvent.Answered answer ->
          hasContent = answer.status() != 204 && answer.status() != 205;
      case TabEvent.Stopped stopped ->
          downloadDue |=
              leaving.remove(stopped.frameId(), true)
                  && hasContent
                  && stopped.frameId().equals(tab.id());
      case TabEvent.DownloadBegan began -> {
        download = new Changes.Download(began.name(), shown(began.url()));
        leaving.clear();
        requestedTabs.clear();
      }
      case TabEvent.ChooserCancelled _ -> chooserCancelled = true;
      case TabEvent.TabRequested requested when !requestedTabs.contains(requested.url()) ->
          requestedTabs.add(requested.url());
      case TabEvent.TabOpened opened when opened.openerId().equals(tab.id()) ->
          openedTabs.add(opened.id());
      case TabEvent.DialogOpened opened when opened.answer() != null -> {
        answered.add(
            Json.object(
                "type",
                opened.dialog().type(),
                "message",
                opened.dialog().message(),
                "handled",
                opened.answer()));
        if (opened.answer() == DialogAnswer.DISMISS
            && opened.dialog().type().equals("beforeunload")) {
          leaving.clear();
        }
      }
      case TabEvent.Threw threw
          when errors.size() < MOST_ERRORS && page.boundary().admits().test(threw.origin()) ->
          errors.add(Text.cut(Redaction.url(threw.message()), 300));
      case TabEvent.Ended ended when ended.failure().code() == ErrorCode.TARGET_NOT_FOUND ->
          closed = true;
      case TabEvent.Ended ended -> throw ended.failure().copy();
      default -> {}
    }
  }

  private void arrived(String frameId, String address) {
    leaving.remove(frameId);
    if (frameId.equals(tab.id())) {
      leaving.clear();
      url = shown(address);
    }
  }

  /** A new tab has no address of its own until its server answers. */
  private Changes.NewTab newTab(int index) {
    String id = openedTabs.get(index);
    String known = tab.browser().tab(id).map(TabInfo::url).orElse("");
    return new Changes.NewTab(
        id,
        shown(
            index < requestedTabs.size() && (known.isEmpty() || known.equals("about:blank"))
                ? requestedTabs.get(index)
                : known));
  }

  private String shown(String address) {
    return page.boundary().shown().apply(address);
  }
}
