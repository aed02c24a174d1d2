package dev.chromecdp.plugin.crawl;

import crawlercommons.robots.BaseRobotRules;
import crawlercommons.robots.SimpleRobotRulesParser;
import crawlercommons.sitemaps.AbstractSiteMap;
import crawlercommons.sitemaps.SiteMap;
import crawlercommons.sitemaps.SiteMapIndex;
import crawlercommons.sitemaps.SiteMapParser;
import crawlercommons.sitemaps.UnknownFormatException;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.verbs.Context;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** Reads what a site says of itself: its robots.txt and its sitemaps. */
final class Survey {
  /** The least that RFC 9309 has a crawler read, and the most that sitemaps.org allows. */
  private static final int LARGEST_ROBOTS = 512 << 10;

  private static final int LARGEST_SITEMAP = 50 << 20;
  private static final int MOST_SITEMAPS = 1000;
  private static final int DEEPEST = 3;

  private final Context context;
  private final Scope scope;
  private final BiFunction<String, Integer, byte[]> fetch;
  private final Set<String> tried = new LinkedHashSet<>();
  private final List<String> sources = new ArrayList<>();
  private final Set<String> pages = new LinkedHashSet<>();
  private int elsewhere;
  private boolean more;

  /** {@code more} if sitemaps were left unread, since there were pages enough. */
  record Listed(List<String> sources, Collection<String> pages, boolean more) {}

  /** {@code fetch} takes an address and the most bytes to read. */
  Survey(Context context, Scope scope, BiFunction<String, Integer, byte[]> fetch) {
    this.context = context;
    this.scope = scope;
    this.fetch = fetch;
  }

  /** A site that has none allows everything. One that fails to say allows nothing. */
  BaseRobotRules robots() {
    String url = scope.origin() + "/robots.txt";
    byte[] content = {};
    try {
      content = fetch.apply(url, LARGEST_ROBOTS);
    } catch (Failure failure) {
      boolean absent =
          failure instanceof Unread unread && unread.status() < 500 && !unread.asksForPatience();
      if (failure.code() == ErrorCode.CANCELLED) {
        throw failure;
      } else if (!absent && scope.obeysRobots()) {
        throw new Failure(
            failure.code(),
            "cannot read %s: %s".formatted(url, failure.getMessage()),
            "check the address and that the site is up; --ignore-robots is for a site of your own");
      }
    }
    return new SimpleRobotRulesParser(Long.MAX_VALUE, 0)
        .parseContent(url, content, "text/plain", List.of("chrome-cdp"));
  }

  /** The wanted pages that the sitemaps list. No further sitemap is read once there are enough. */
  Listed sitemaps(BaseRobotRules robots, int enough) {
    boolean named =
        Urls.path(scope.start()).matches("(?i)[^?]*(\\.(xml|gz|txt|rss|atom)|sitemap)(\\?.*)?");
    for (String url : named ? List.of(scope.start()) : robots.getSitemaps()) {
      read(url, 1, enough, true);
    }
    for (String usual : List.of("/sitemap.xml", "/sitemap_index.xml")) {
      if (!named && sources.isEmpty()) {
        read(scope.origin() + usual, 1, enough, false);
      }
    }
    if (sources.isEmpty()) {
      throw new Failure(
              ErrorCode.TARGET_NOT_FOUND,
              "no sitemap was found",
              "give the sitemap's own address, or leave out --sitemap to follow links")
          .with("tried", tried.stream().map(context::shown).toList());
    } else if (pages.isEmpty()) {
      throw new Failure(
          ErrorCode.TARGET_NOT_FOUND,
          "the sitemap lists no wanted page of %s, and %d elsewhere"
              .formatted(scope.origin(), elsewhere),
          "check --include and --exclude, and give the site's address as its sitemap spells it");
    } else if (elsewhere > 0) {
      context.note(
          "left out for being off the origin: %s of the sitemap"
              .formatted(Text.count(elsewhere, "page")));
    }
    return new Listed(sources, pages, more);
  }

  private void read(String url, int level, int enough, boolean promised) {
    if (pages.size() >= enough || tried.size() >= MOST_SITEMAPS || level > DEEPEST) {
      more = true;
      return;
    }
    AbstractSiteMap map = tried.add(url) ? parse(url, promised) : null;
    if (map != null && level == 1) {
      sources.add(context.shown(url));
    }
    if (map instanceof SiteMapIndex index) {
      index.getSitemaps().forEach(part -> read(part.getUrl().toString(), level + 1, enough, true));
    } else if (map instanceof SiteMap list) {
      for (String page :
          list.getSiteMapUrls().stream()
              .flatMap(entry -> Urls.page(entry.getUrl().toString()).stream())
              .toList()) {
        if (!scope.isOnOrigin(page)) {
          elsewhere++;
        } else if (scope.isWanted(page)) {
          pages.add(page);
        }
      }
    }
  }

  private @Nullable AbstractSiteMap parse(String url, boolean promised) {
    try {
      byte[] content = fetch.apply(url, LARGEST_SITEMAP);
      if (content.length > 2 && content[0] == 0x1f && content[1] == (byte) 0x8b) {
        content =
            new GZIPInputStream(new ByteArrayInputStream(content)).readNBytes(LARGEST_SITEMAP + 1);
      }
      if (content.length > LARGEST_SITEMAP) {
        throw new IOException("it is larger than 50 MB");
      }
      return new SiteMapParser(false).parseSiteMap(content, URI.create(scope.origin()).toURL());
    } catch (IOException | UnknownFormatException | Failure e) {
      if (e instanceof Failure failure && failure.code() == ErrorCode.CANCELLED) {
        throw failure;
      } else if (promised) {
        context.note(
            "warning: cannot read the sitemap %s: %s"
                .formatted(context.shown(url), e.getMessage()));
      }
      return null;
    }
  }
}
