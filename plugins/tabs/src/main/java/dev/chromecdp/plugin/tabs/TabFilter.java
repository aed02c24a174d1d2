package dev.chromecdp.plugin.tabs;

import dev.chromecdp.core.Text;
import dev.chromecdp.targeting.TabInfo;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that pick tabs by what they show. */
final class TabFilter {
  @Option(
      names = "--url",
      paramLabel = "<part>",
      description = "Only tabs whose address has this, in any case.")
  private @Nullable String url;

  @Option(
      names = "--title",
      paramLabel = "<part>",
      description = "Only tabs whose title has this, in any case.")
  private @Nullable String title;

  boolean isGiven() {
    return url != null || title != null;
  }

  boolean isBlank() {
    return (url != null && url.isBlank()) || (title != null && title.isBlank());
  }

  boolean matches(TabInfo tab) {
    return (url == null || Text.containsIgnoringCase(tab.url(), url))
        && (title == null || Text.containsIgnoringCase(tab.title(), title));
  }
}
