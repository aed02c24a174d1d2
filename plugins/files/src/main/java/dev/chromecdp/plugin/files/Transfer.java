package dev.chromecdp.plugin.files;

import static java.util.Objects.requireNonNullElse;

import dev.chromecdp.addressing.Obstacle;
import dev.chromecdp.addressing.Outcome;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.targeting.TabEvent;
import dev.chromecdp.targeting.Watch;
import dev.chromecdp.transport.Connection;
import dev.chromecdp.transport.Session;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The first download that a tab, or a tab that it opens, begins from now on. */
final class Transfer implements AutoCloseable {
  private static final Duration BRIEFLY = Duration.ofSeconds(2);
  private static final String HELD =
      "Chrome has all of it, and may be asking where to save it or whether to keep it";

  private final Page page;
  private final Tab tab;
  private final Consumer<String> notes;
  private final Instant began = Instant.now();
  private final Ledger ledger;
  private final Watch watch;

  /** The downloads that the tab's own frames began. */
  private final Set<String> own = new HashSet<>();

  private final Set<String> openedTabs = new HashSet<>();
  private final Set<String> leaving = new HashSet<>();
  private String instead = "the click was made, and began none";
  private @Nullable Deadline held;
  private boolean noted;
  private boolean taken;

  Transfer(Page page, Consumer<String> notes) {
    this.page = page;
    this.notes = notes;
    tab = page.tab();
    ledger = new Ledger(tab.browser().session(), page.deadline());
    watch = tab.watch(null);
  }

  Saved await() {
    // The click is acknowledged only once its server answers, which may have taken all the time.
    Deadline deadline = page.deadline();
    if (deadline.passed() && find().isEmpty()) {
      throw deadline.timeout("the download: " + standing());
    }
    Saved saved =
        page.until("the download", () -> find().map(this::follow).orElseGet(this::notBegun));
    taken = true;
    return saved;
  }

  /** Undoes a download that was not taken, whether it is finished, under way or yet to begin. */
  @Override
  public void close() {
    // A cancelled command tidies up too.
    boolean interrupted = Thread.interrupted();
    try (ledger;
        watch) {
      if (!taken && page.dispatched()) {
        Deadline deadline = Deadline.in(BRIEFLY);
        if (find().isEmpty()) {
          stopRequests(deadline);
        }
        find().ifPresent(entry -> cancel(entry, deadline));
      }
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private Optional<Ledger.Entry> find() {
    watch.drain().forEach(this::take);
    return ledger.first(
        entry ->
            own.contains(entry.guid())
                || entry.frameId().equals(tab.id())
                || openedTabs.contains(entry.frameId()));
  }

  private void take(TabEvent event) {
    switch (event) {
      case TabEvent.DownloadBegan download -> own.add(download.id());
      case TabEvent.TabOpened opened
          when opened.openerId().equals(tab.id()) || openedTabs.contains(opened.openerId()) -> {
        openedTabs.add(opened.id());
        instead = "the click opened the tab %s, and began none".formatted(opened.id());
      }
      case TabEvent.Leaving begun when begun.started() && !begun.sameDocument() ->
          leaving.add(begun.frameId());
      case TabEvent.Stopped stopped -> leaving.remove(stopped.frameId());
      case TabEvent.Committed committed -> {
        leaving.remove(committed.frameId());
        if (page.concerns(committed.frameId())) {
          instead =
              "the click led to the page %s, and began none"
                  .formatted(page.boundary().shown().apply(committed.url()));
        }
      }
      default -> {}
    }
  }

  private Outcome<Saved> notBegun() {
    tab.requireResponsive();
    return Outcome.blocked(Obstacle.Kind.UNMET, standing());
  }

  private String standing() {
    return leaving.isEmpty() ? instead : "the server has not answered";
  }

  private Outcome<Saved> follow(Ledger.Entry entry) {
    Ledger.Progress progress = ledger.progressOf(entry);
    String name = Text.mention(entry.suggestedFilename());
    if (progress.state().equals("completed")) {
      return Outcome.ready(saved(entry));
    } else if (progress.state().equals("canceled")) {
      throw new Failure(
          ErrorCode.CDP_ERROR,
          "the download of %s was broken off by the server or the browser, after %s"
              .formatted(name, Text.count(progress.received(), "byte")),
          "the browser's list of downloads says why");
    } else if (tab.browser().session().ended()) {
      throw Connection.closed();
    } else if (progress.total() == 0 || progress.received() < progress.total()) {
      return Outcome.blocked(
          Obstacle.Kind.UNMET,
          "%s has %s so far, and is cancelled"
              .formatted(name, Text.count(progress.received(), "byte")));
    }
    held = requireNonNullElse(held, Deadline.in(BRIEFLY));
    if (held.passed() && !noted) {
      noted = true;
      notes.accept("waiting for %s: %s".formatted(name, HELD));
    }
    return Outcome.blocked(Obstacle.Kind.UNMET, HELD);
  }

  private Saved saved(Ledger.Entry entry) {
    Ledger.Progress progress = ledger.progressOf(entry);
    return new Saved(entry.suggestedFilename(), progress.location(), progress.received(), began);
  }

  /** An answer that came later would be saved in the person's folder. */
  private void stopRequests(Deadline deadline) {
    if (!leaving.isEmpty() && tab.dialog().isEmpty()) {
      ask(tab.session(), deadline, "Page.stopLoading");
    }
    openedTabs.stream()
        .filter(id -> tab.browser().tab(id).filter(opened -> opened.url().isEmpty()).isPresent())
        .forEach(
            id -> ask(tab.browser().session(), deadline, "Target.closeTarget", "targetId", id));
  }

  private void cancel(Ledger.Entry entry, Deadline deadline) {
    Session browser = tab.browser().session();
    JsonNode context =
        ask(browser, deadline, "Target.getTargetInfo", "targetId", tab.id())
            .path("targetInfo")
            .get("browserContextId");
    // Chrome knows the usual context only by the absence of an id.
    ask(browser, deadline, "Browser.cancelDownload", "guid", entry.guid());
    ask(
        browser,
        deadline,
        "Browser.cancelDownload",
        "guid",
        entry.guid(),
        "browserContextId",
        context);
    saved(entry).discard();
  }

  private static JsonNode ask(
      Session session, Deadline deadline, String method, @Nullable Object... parameters) {
    JsonNode nothing = Json.parse("{}");
    return deadline
        .poll(session.send(method, parameters).exceptionally(_ -> nothing))
        .orElse(nothing);
  }
}
