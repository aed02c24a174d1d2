package dev.chromecdp.relay.script;

import dev.chromecdp.addressing.input.Changes;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.relay.guard.Origins;
import dev.chromecdp.targeting.Browser;
import dev.chromecdp.targeting.TabEvent;
import dev.chromecdp.targeting.TabInfo;
import dev.chromecdp.targeting.Watch;
import dev.chromecdp.verbs.Context;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The tabs that open during one piece of code. Playwright meets a popup only once it has begun to
 * load, which may be during the next piece.
 */
final class Openings implements AutoCloseable {
  /** A tab that the page asked for opens within this time, or was blocked. */
  private static final Duration LONGEST_START = Duration.ofSeconds(1);

  private final Browser browser;
  private final String tab;
  private final Set<String> before;
  private final Watch watch;
  private final List<String> requested = new ArrayList<>();
  private final List<String> popups = new ArrayList<>();

  Openings(Context context, Browser browser, String tab) {
    this.tab = tab;
    this.browser = browser;
    before = Set.copyOf(browser.tabs(context.deadline()).stream().map(TabInfo::id).toList());
    watch = browser.attach(tab, context.settings(), context.deadline()).watch(null);
  }

  /** Those that Playwright has met and that are really new, and the tab's other popups. */
  List<Changes.NewTab> with(List<Changes.NewTab> met) {
    watch.drain().forEach(this::take);
    for (Deadline start = Deadline.in(LONGEST_START);
        popups.size() < requested.size() && !start.passed(); ) {
      watch.next(start).ifPresent(this::take);
    }
    Map<String, Changes.NewTab> all = new LinkedHashMap<>();
    for (int i = 0; i < popups.size(); i++) {
      String asked = i < requested.size() ? requested.get(i) : "about:blank";
      browser
          .tab(popups.get(i))
          .ifPresent(
              popup ->
                  all.put(
                      popup.id(),
                      new Changes.NewTab(
                          popup.id(), Origins.isBlank(popup.url()) ? asked : popup.url())));
    }
    met.stream()
        .filter(each -> !before.contains(each.id()))
        .forEach(each -> all.put(each.id(), each));
    return List.copyOf(all.values());
  }

  @Override
  public void close() {
    watch.close();
  }

  private void take(TabEvent event) {
    switch (event) {
      case TabEvent.TabRequested asked when !requested.contains(asked.url()) ->
          requested.add(asked.url());
      case TabEvent.TabOpened opened when opened.openerId().equals(tab) -> popups.add(opened.id());
      default -> {}
    }
  }
}
