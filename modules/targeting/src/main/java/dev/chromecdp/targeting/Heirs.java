package dev.chromecdp.targeting;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.transport.Link;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Which tab stands in the place of one that Chrome has discarded. Chrome does not say. It announces
 * a tab at the same address, which unlike a new one has a title from the start and does not load,
 * and then ends the old one.
 */
public final class Heirs {
  private static final Duration LONGEST_SWAP = Duration.ofSeconds(10);

  /** By the id of the discarded tab. An entry leaves when its heir closes. */
  private final Map<String, String> heirs = new ConcurrentHashMap<>();

  private volatile @Nullable Newcomer latest;

  private record Newcomer(TabInfo tab, Deadline lapses) {}

  private Heirs() {}

  static Heirs of(Link link) {
    return link.connection().browser().attachments().get(Heirs.class, Heirs::new);
  }

  /** The tab that took this one's place while we were connected, if the view holds it. */
  public static Optional<TabInfo> find(Browser browser, String id) {
    return Optional.ofNullable(of(browser.link()).heirs.get(id)).flatMap(browser::tab);
  }

  void created(TabInfo tab) {
    latest = tab.title().isEmpty() ? null : new Newcomer(tab, Deadline.in(LONGEST_SWAP));
  }

  /** A tab that loads, as a copy of another does, is no heir. */
  void changed(String id) {
    Newcomer newcomer = latest;
    if (newcomer != null && newcomer.tab.id().equals(id)) {
      latest = null;
    }
  }

  /** The tabs that were there when we connected are nobody's heirs. */
  void caughtUp() {
    latest = null;
  }

  /** Gives the tab's heir, if it has one. */
  Optional<TabInfo> destroyed(TabInfo tab) {
    Optional<TabInfo> heir =
        Optional.ofNullable(latest)
            .filter(newcomer -> !newcomer.lapses.passed())
            .map(Newcomer::tab)
            .filter(other -> !other.id().equals(tab.id()) && other.url().equals(tab.url()))
            .filter(other -> other.url().matches("(https?|file):.*"));
    latest = null;
    heir.ifPresent(
        next -> {
          heirs.replaceAll((_, id) -> id.equals(tab.id()) ? next.id() : id);
          heirs.put(tab.id(), next.id());
        });
    heirs.values().removeIf(tab.id()::equals);
    return heir;
  }
}
