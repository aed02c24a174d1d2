package dev.chromecdp.plugin.read;

import dev.chromecdp.addressing.snapshot.Item;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Regex;
import dev.chromecdp.core.Text;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that narrow a snapshot. */
final class ItemFilter {
  private static final Set<String> ROWS = Set.of("row", "listitem");

  @Option(
      names = "--grep",
      paramLabel = "<regex>",
      description = "Only what has a name or text that matches; (?i) ignores case.")
  private @Nullable Regex grep;

  @Option(
      names = "--region",
      paramLabel = "<name>",
      description =
          "Only what is in the first region, dialog, table or row that has this in its name.")
  private @Nullable String region;

  @Option(names = "--interactive", description = "Only what can be acted on.")
  private boolean interactive;

  @Option(names = "--dedupe", description = "Only the first of each role and name.")
  private boolean dedupe;

  @Option(names = "--depth", paramLabel = "<n>", description = "Only this many levels.")
  private int depth = Integer.MAX_VALUE;

  void validate() {
    if (depth < 1) {
      throw Failure.usage("--depth cannot be " + depth, "give 1 or more");
    }
  }

  /** Whether the region is on the page, or null if none was asked for. */
  @Nullable Boolean regionFound(List<Item> items) {
    return region == null ? null : !inRegion(items).isEmpty();
  }

  /** A filter by role, name or kind gives a flat list. */
  List<Item> apply(List<Item> all, Optional<String> role) {
    List<Item> items = depth == Integer.MAX_VALUE ? inRegion(all) : pruned(inRegion(all), depth);
    if (role.isEmpty() && grep == null && !interactive && !dedupe) {
      return items;
    }
    Set<List<String>> seen = new HashSet<>();
    return items.stream()
        .flatMap(Item::flattened)
        .filter(
            item ->
                role.map(item.role()::equals).orElse(true)
                    && (!interactive || !item.ref().isEmpty())
                    && (grep == null || grep.foundIn(item.name())))
        .filter(item -> !dedupe || seen.add(List.of(item.role(), item.name())))
        .map(item -> item.withChildren(List.of()))
        .filter(item -> !(item.name() + item.ref()).isEmpty() || role.isPresent())
        .toList();
  }

  private List<Item> inRegion(List<Item> items) {
    String part = region;
    if (part == null) {
      return items;
    }
    Predicate<Item> named = item -> Text.containsIgnoringCase(item.name(), part);
    return Stream.<Predicate<Item>>of(
            item -> !item.children().isEmpty() && named.test(item),
            item -> ROWS.contains(item.role()) && item.flattened().anyMatch(named),
            named)
        .flatMap(test -> items.stream().flatMap(Item::flattened).filter(test).findFirst().stream())
        .limit(1)
        .toList();
  }

  /** A row counts as one level, as it is one line. */
  private static List<Item> pruned(List<Item> items, int levels) {
    return levels == 0
        ? List.of()
        : items.stream()
            .map(
                item ->
                    item.role().equals("row")
                        ? item
                        : item.withChildren(pruned(item.children(), levels - 1)))
            .toList();
  }
}
