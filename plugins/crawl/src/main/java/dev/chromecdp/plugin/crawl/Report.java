package dev.chromecdp.plugin.crawl;

import dev.chromecdp.core.Csv;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.plugin.crawl.Frontier.Target;
import dev.chromecdp.policy.Origin;
import dev.chromecdp.targeting.TabInfo;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Ending;
import dev.chromecdp.verbs.Result;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Tells of each page as it comes, and sums up. */
final class Report {
  private static final int MOST_LISTED = 100;

  private final Context context;
  private final ReportFlags flags;
  private final @Nullable Shelf shelf;
  private final String header;
  private final boolean printsCsv;
  private final long began = System.nanoTime();
  private final int resumed;
  private final List<Target> pages;
  private final Map<String, PassedOver> passedOver = new LinkedHashMap<>();
  private Survey.@Nullable Listed listed;
  private int failed;
  private int skipped;
  private int firstExit;
  private boolean headed;

  private record PassedOver(String url, String reason) {}

  Report(
      Context context,
      ReportFlags flags,
      Content content,
      @Nullable Path folder,
      List<Target> earlier) {
    this.context = context;
    this.flags = flags;
    shelf = folder == null ? null : new Shelf(folder, content.extension());
    header =
        Csv.line(
            Stream.concat(
                    Stream.of("page_url"),
                    content.schema().stream().flatMap(schema -> schema.names().stream()))
                .toList());
    printsCsv = flags.csv && shelf == null;
    pages = new ArrayList<>(earlier);
    resumed = earlier.size();
    headed = resumed > 0;
  }

  void listed(Survey.Listed found) {
    listed = new Survey.Listed(found.sources(), List.of(), found.more());
  }

  void page(Target page, Content.Taken taken, int links, boolean rested) {
    TabInfo shown = context.shown(new TabInfo("", taken.title(), page.url()));
    Map<String, Object> fields =
        Json.object(
            "url",
            shown.url(),
            "title",
            shown.title(),
            "depth",
            page.depth(),
            "links_found",
            links,
            "still_busy",
            rested ? null : true);
    fields.putAll(taken.fields());
    String line;
    if (shelf != null) {
      Path path = shelf.put(page, fields);
      fields.remove("content");
      fields.put("path", path.toString());
      line = "%s -> %s".formatted(shown.url(), path);
    } else if (fields.get("content") instanceof String whole) {
      String text = flags.maxChars == 0 ? whole : Text.cut(whole, flags.maxChars);
      fields.putAll(Json.object("content", text, "truncated", text.equals(whole) ? null : true));
      line = "--- %s\n%s\n".formatted(shown.url(), text);
    } else {
      line = shown.url() + " " + Json.write(fields.getOrDefault("data", fields.get("items")));
    }
    if (printsCsv) {
      Stream.concat(headed ? Stream.of() : Stream.of(header), rows(Json.tree(fields)))
          .forEach(context::print);
      headed = true;
    } else {
      tell(line, fields, null);
    }
    pages.add(page);
  }

  void failed(Target page, Failure failure) {
    boolean skip = failure instanceof Unread unread && unread.isSkip();
    skipped += skip ? 1 : 0;
    failed += skip ? 0 : 1;
    firstExit = firstExit == 0 ? failure.code().exit() : firstExit;
    String url = context.shown(page.url());
    tell(
        "%s %s: %s"
            .formatted(
                skip ? "skipped" : "failed",
                url,
                page.depth() == 0 ? failure.forPeople() : failure.getMessage()),
        Json.object(
            "url",
            url,
            "depth",
            page.depth(),
            "error",
            failure.getMessage(),
            "skipped",
            skip ? true : null),
        failure);
  }

  /** A link that is not followed, and counts as no page. */
  void passedOver(String url, String reason) {
    // Pictures and the like must not crowd out the links that the user should know of.
    if (passedOver.size() < (reason.equals(Scope.RISKY) ? MOST_LISTED : MOST_LISTED / 2)) {
      passedOver.computeIfAbsent(url, _ -> new PassedOver(context.shown(url), reason));
    }
  }

  /** A broken link is no failure of the crawl's, but reading nothing at all is. */
  Result end(Origin origin, int unvisited) {
    Path table = flags.csv && shelf != null ? shelf.table(header, pages, Report::rows) : null;
    boolean more = unvisited > 0 || (listed != null && listed.more());
    List<String> lines = new ArrayList<>();
    passedOver
        .values()
        .forEach(link -> lines.add("not followed: %s: %s".formatted(link.url(), link.reason())));
    lines.add(
        "%s read, %d failed, %d skipped"
            .formatted(Text.count(pages.size(), "page"), failed, skipped));
    if (more) {
      lines.add("there are more: raise --max-pages, with --resume to go on from here");
    }
    Optional.ofNullable(table).ifPresent(path -> lines.add("wrote " + path));
    tell(
        String.join("\n", lines),
        Json.object(
            "total_pages",
            pages.size() + failed + skipped,
            "succeeded",
            pages.size(),
            "failed",
            failed,
            "skipped",
            skipped,
            "resumed",
            resumed == 0 ? null : resumed,
            "complete",
            !more,
            "max_depth_reached",
            pages.stream().mapToInt(Target::depth).max().orElse(0),
            "duration_ms",
            elapsed(),
            "scope",
            origin + "/**",
            "sitemap_source",
            listed == null ? null : listed.sources().getFirst(),
            "not_followed",
            passedOver.values(),
            "path",
            table == null ? null : table.toString()),
        null);
    return Result.printed(pages.isEmpty() ? firstExit : 0);
  }

  private static Stream<String> rows(JsonNode page) {
    return (page.has("items") ? page.path("items").valueStream() : Stream.of(page.path("data")))
        .filter(row -> !row.valueStream().allMatch(JsonNode::isNull))
        .map(
            row ->
                Csv.line(Stream.concat(Stream.of(page.path("url")), row.valueStream()).toList()));
  }

  /** As with every stream, only a terminal gets the form for people. */
  private void tell(String line, Map<String, Object> fields, @Nullable Failure failure) {
    if (printsCsv) {
      context.note(line);
    } else if (context.environment().isTerminal(1) && !context.settings().get(Setting.JSON)) {
      context.print(line);
    } else {
      context.print(
          Json.write(
              new Ending("crawl", null, new Result.Fields(line, true, fields), failure, elapsed())
                  .envelope()));
    }
  }

  private long elapsed() {
    return (System.nanoTime() - began) / 1_000_000;
  }
}
