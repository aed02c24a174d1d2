package dev.chromecdp.plugin.observe;

import dev.chromecdp.capture.Recording;
import dev.chromecdp.capture.film.Reel;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.verbs.Context;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** The daemon's recordings, one for a tab at most. That of a closed tab is held for a while. */
final class Recordings {
  private static final Duration HELD = Duration.ofMinutes(10);

  /** An entry leaves when it is written or cancelled, or some time after its tab has closed. */
  private final Map<String, Held> byTab = new LinkedHashMap<>();

  /** A recording, the session that began it, and the address at which it did. */
  record Held(Recording recording, String session, String url) {
    boolean tabClosed() {
      return recording.tab().session().ended();
    }

    /** What every {@code record} verb says of it. */
    Map<String, Object> losses() {
      Reel.Holding holding = recording.reel().holding();
      return Json.object(
          "dropped_frames",
          holding.dropped(),
          "truncated",
          holding.reason() != null,
          "reason",
          holding.reason(),
          "refused_frames",
          recording.refusedFrames() > 0 ? recording.refusedFrames() : null,
          "tab_closed",
          tabClosed() ? true : null);
    }

    String lossesForPeople() {
      Reel.Holding holding = recording.reel().holding();
      return (holding.reason() == null
              ? ""
              : "; cut short by "
                  + holding.reason()
                  + (holding.dropped() > 0 ? ", " + holding.dropped() + " dropped" : ""))
          + (recording.refusedFrames() > 0 ? "; a page that the policy refuses is left out" : "")
          + (tabClosed() ? "; the tab has closed" : "");
    }
  }

  static Recordings of(Context context) {
    return context.host().services().get(Recordings.class, Recordings::new);
  }

  static Failure none() {
    return Failure.usage("this tab is not being recorded", "begin with chrome-cdp record start")
        .with("recording", false);
  }

  synchronized void add(Held held) {
    Tab tab = held.recording.tab();
    if (byTab.putIfAbsent(tab.id(), held) != null) {
      throw Failure.usage(
              "this tab has a recording already",
              "write it with chrome-cdp record stop, or discard it with chrome-cdp record cancel")
          .with("recording", true);
    }
    // The action lives as long as the tab, and so must not hold the frames.
    String id = tab.id();
    tab.session().onEnd(() -> closed(id));
  }

  /** That of the command's tab, or else the latest of this session's whose tab has closed. */
  Optional<Held> find(Context context) {
    Optional<String> named = context.settings().flag(Setting.TARGET);
    String session = context.seat().session();
    Predicate<Held> open =
        held -> context.seat().workspace().isEmpty() || held.session.equals(session);
    Optional<Held> orphan =
        all().reversed().stream()
            .filter(Held::tabClosed)
            .filter(open)
            .filter(
                held ->
                    named
                        .map(id -> Text.lower(held.recording.tab().id()).startsWith(Text.lower(id)))
                        .orElse(held.session.equals(session)))
            .findFirst();
    try {
      return get(context.target(null).id()).filter(open).or(() -> orphan);
    } catch (Failure failure) {
      return Optional.of(orphan.orElseThrow(() -> failure));
    }
  }

  void discard(Held held) {
    held.recording.stop();
    synchronized (this) {
      byTab.values().remove(held);
    }
  }

  private synchronized List<Held> all() {
    return List.copyOf(byTab.values());
  }

  private synchronized Optional<Held> get(String tabId) {
    return Optional.ofNullable(byTab.get(tabId));
  }

  private void closed(String tabId) {
    get(tabId).ifPresent(held -> held.recording.stop());
    CompletableFuture.delayedExecutor(HELD.toSeconds(), TimeUnit.SECONDS)
        .execute(() -> get(tabId).filter(Held::tabClosed).ifPresent(this::discard));
  }
}
