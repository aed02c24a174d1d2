package dev.chromecdp.targeting;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** How a user names a tab: {@code @N}, {@code url:…}, {@code title:…}, {@code active} or an id. */
public record TargetSpec(String text) {
  private static final String HINT = "chrome-cdp list shows the tabs";

  /** Fails with a usage error if the text could name no tab. */
  public static TargetSpec parse(String text) {
    if (text.isBlank()
        || text.equals("url:")
        || text.equals("title:")
        || (text.startsWith("@") && !text.matches("@\\d{1,9}"))) {
      throw Failure.usage(
          Text.mention(text) + " does not name a tab",
          "give an id prefix, url:<part>, title:<part>, @<n> or active");
    }
    return new TargetSpec(text);
  }

  /** Matches what {@code shown} makes of each tab, so that a spec cannot probe what is hidden. */
  public TabInfo find(Browser browser, UnaryOperator<TabInfo> shown, Deadline deadline) {
    List<TabInfo> tabs = browser.tabs(deadline);
    Predicate<TabInfo> matches = matcher(browser, tabs, deadline);
    List<TabInfo> found = tabs.stream().filter(tab -> matches.test(shown.apply(tab))).toList();
    if (found.isEmpty()) {
      throw new Failure(
          ErrorCode.TARGET_NOT_FOUND,
          "none of the %s matches %s".formatted(Text.count(tabs.size(), "tab"), Text.mention(text)),
          HINT);
    }
    if (found.size() > 1) {
      throw new Failure(
              ErrorCode.AMBIGUOUS_TARGET,
              "%d tabs match %s".formatted(found.size(), Text.mention(text)),
              "name one of them by its id")
          .with("matches", found.stream().map(shown).toList());
    }
    return found.getFirst();
  }

  private Predicate<TabInfo> matcher(Browser browser, List<TabInfo> tabs, Deadline deadline) {
    String part = text.substring(text.indexOf(':') + 1);
    if (text.equals("active")) {
      List<String> front = browser.front().pages(deadline);
      return tab -> front.contains(tab.id());
    }
    if (text.startsWith("@")) {
      int index = Integer.parseInt(text.substring(1)) - 1;
      return tab -> index >= 0 && index < tabs.size() && tabs.get(index).id().equals(tab.id());
    }
    if (text.startsWith("url:") || text.startsWith("title:")) {
      // The first that has the part is the one meant.
      AtomicBoolean taken = new AtomicBoolean();
      return tab ->
          Text.containsIgnoringCase(text.startsWith("url:") ? tab.url() : tab.title(), part)
              && !taken.getAndSet(true);
    }
    return tab -> tab.id().regionMatches(true, 0, text, 0, text.length());
  }
}
