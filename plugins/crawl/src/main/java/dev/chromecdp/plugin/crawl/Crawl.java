package dev.chromecdp.plugin.crawl;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.policy.Origin;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Examples;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Verb;
import dev.chromecdp.verbs.pool.Ledger;
import dev.chromecdp.verbs.pool.Pool;
import dev.chromecdp.verbs.pool.PoolFlags;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "crawl",
    header = "Read a site's pages, by its links or its sitemap, in background tabs.",
    description = "It keeps to the origin and to robots.txt. --timeout is for each page.")
@Examples({
  "crawl https://example.com/",
  "crawl example.com/docs --include /docs --depth 5 --max-pages 500 --article",
  "crawl --sitemap example.com --schema '{\"name\":\"string\",\"price\":\"number\"}' --csv"
})
public final class Crawl implements Verb {
  private static final int MOST_PAGES = 100_000;

  @Parameters(
      paramLabel = "<url>",
      description = "The first page. With --sitemap, the site or its sitemap.")
  private String address = "";

  @Option(names = "--sitemap", description = "Begin with the pages that the sitemap lists.")
  private boolean sitemap;

  @Option(
      names = "--depth",
      paramLabel = "<n>",
      description = "How many links away to go. Default: 2, or 0 with --sitemap.")
  private @Nullable Integer depth;

  @Option(
      names = "--max-pages",
      paramLabel = "<n>",
      description = "Default: 20, or 50 with --sitemap.")
  private @Nullable Integer maxPages;

  @Option(
      names = "--delay",
      paramLabel = "<duration>",
      description = "The least time between two pages. Default: 1s, or 0 on this machine.")
  private @Nullable Duration delay;

  @Mixin private final ScopeFlags bounds = new ScopeFlags();
  @Mixin private final Content content = new Content();
  @Mixin private final ReportFlags reporting = new ReportFlags();
  @Mixin private final PoolFlags workers = new PoolFlags();

  @Override
  public Access access() {
    return Access.NAVIGATE;
  }

  @Override
  public boolean streams() {
    return true;
  }

  @Override
  public boolean endsByItself() {
    return true;
  }

  @Override
  public void validate(Settings settings) {
    var _ = Urls.typed(address, settings.environment());
    if (depth() < 0 || maxPages() < 1 || maxPages() > MOST_PAGES) {
      throw Failure.usage(
          "--depth is 0 or more, and --max-pages 1 to " + MOST_PAGES,
          "give a number in that range");
    }
    content.validate(settings.environment());
    reporting.validate(content);
    workers.validate(settings);
  }

  @Override
  public Result run(Context context) {
    String start = Urls.page(Urls.typed(address, context.environment())).orElseThrow();
    context.policy().requirePage(start);
    content.requirePermitted(context);
    Path folder = reporting.folder(context.environment());
    List<Object> identity =
        List.of(
            "crawl",
            start,
            sitemap,
            depth(),
            bounds.identity(),
            content.identity(),
            String.valueOf(folder));
    try (Ledger ledger =
        Ledger.of(context.settings(), identity.stream().map(Json::write).toList())) {
      if (!workers.resume()) {
        ledger.restart();
      } else if (ledger.earlier().isEmpty()) {
        context.note("there is no such crawl to resume, so it begins anew");
      }
      Frontier frontier = new Frontier(ledger, depth(), maxPages());
      Report report = new Report(context, reporting, content, folder, frontier.earlier());
      new Crawler(
              context,
              new Scope(start, bounds, context.policy()),
              new Pace(delay(start)),
              content,
              frontier,
              report,
              new Pool<>(context, workers, "page"))
          .crawl(sitemap);
      ledger.finish();
      return report.end(Origin.of(start).orElseThrow(), frontier.unvisited());
    }
  }

  private int depth() {
    return Objects.requireNonNullElse(depth, sitemap ? 0 : 2);
  }

  private int maxPages() {
    return Objects.requireNonNullElse(maxPages, sitemap ? 50 : 20);
  }

  private Duration delay(String start) {
    boolean local =
        Origin.of(start).orElseThrow().host().matches("(.*\\.)?localhost|127\\.[\\d.]+|\\[[0:]+1]");
    return Objects.requireNonNullElse(delay, Duration.ofSeconds(local ? 0 : 1));
  }
}
