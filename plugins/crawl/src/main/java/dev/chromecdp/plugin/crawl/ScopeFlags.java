package dev.chromecdp.plugin.crawl;

import dev.chromecdp.core.Audience;
import dev.chromecdp.verbs.OnlyFor;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The flags that say which of a site's pages a crawl may read. */
final class ScopeFlags {
  @Option(
      names = "--include",
      paramLabel = "<pattern>",
      description = "Only addresses like this, such as /docs or '*/2024/*'. Repeatable.")
  List<String> include = new ArrayList<>();

  @Option(
      names = "--exclude",
      paramLabel = "<pattern>",
      description = "No addresses like this. Repeatable.")
  List<String> exclude = new ArrayList<>();

  @OnlyFor(Audience.PERSON)
  @Option(names = "--ignore-robots", description = "Disregard robots.txt, on a site that is yours.")
  boolean ignoreRobots;

  @OnlyFor(Audience.PERSON)
  @Option(
      names = "--follow-risky",
      description = "Also follow links that look like signing out or deleting.")
  boolean followRisky;

  Object identity() {
    return List.of(include, exclude);
  }
}
