package dev.chromecdp.tests.crawl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.testkit.BrowserTest;
import dev.chromecdp.testkit.Site;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class CrawlTest extends BrowserTest {
  private Printed crawl(String... arguments) {
    return streamed(
        "", Stream.concat(Stream.of("crawl"), Stream.of(arguments)).toArray(String[]::new));
  }

  private Map<String, JsonNode> pages(Printed printed) {
    Map<String, JsonNode> pages = new TreeMap<>();
    printed.json().stream()
        .map(line -> line.path("result"))
        .filter(page -> page.has("url"))
        .forEach(
            page ->
                assertNull(
                    pages.put(page.path("url").asString().replace(site.origin(), ""), page)));
    return pages;
  }

  private static JsonNode summary(Printed printed) {
    assertEquals(0, printed.exit(), printed::toString);
    return printed.json().getLast().path("result");
  }

  private long asked(String target) {
    return site.requests().stream().filter(request -> request.target().equals(target)).count();
  }

  private String links(String path, String... targets) {
    return site.serve(
        path,
        Stream.of(targets).map("<a href='%s'>link</a> "::formatted).collect(Collectors.joining()));
  }

  private String answer(String path, int status, String header, String value) {
    return site.serve(
        path,
        exchange -> {
          exchange.getResponseHeaders().set(header, value);
          Site.answer(exchange, status, "text/html", "x");
        });
  }

  @Test
  void pagesAreReadOnceAndWhenTheyHaveDrawnThemselves() {
    site.serve("/data", exchange -> Site.answer(exchange, 200, "text/plain", "fetched"));
    site.serve(
        "/late",
        """
        <h1>Late</h1><script>setTimeout(async () => {
          const text = await (await fetch('/data')).text();
          requestAnimationFrame(() => document.body.innerHTML += `<a href=/deep>${text}</a>`);
        }, 300)</script>
        """);
    links("/deep", "/too-deep");
    site.serve("/asks", "<script>document.write(confirm('Sure?'), open('/popup'))</script>");
    site.serve("/moved", "<meta http-equiv=refresh content='0; url=/new'>");
    site.serve("/new", "<p>new");
    answer("/old", 301, "Location", "/");
    int tabs = chromium.tabs().size();
    Printed printed =
        crawl(
            links(
                "/",
                "/late",
                "/late#top",
                "/late?utm_source=x",
                "/asks",
                "/old",
                "/moved",
                "tel:1"));
    Map<String, JsonNode> pages = pages(printed);
    assertEquals(Set.of("/", "/late", "/deep", "/asks", "/new"), pages.keySet());
    assertEquals(
        "# Late\n\n[fetched](" + site.origin() + "/deep)",
        pages.get("/late").path("content").asString());
    assertEquals("falsenull", pages.get("/asks").path("content").asString());
    assertEquals(2, pages.get("/deep").path("depth").asInt());
    assertEquals(5, summary(printed).path("succeeded").asInt());
    assertEquals(site.origin() + "/**", summary(printed).path("scope").asString());
    assertLacks(printed, "still_busy");
    assertEquals(1, asked("/late"));
    assertEquals(tabs, chromium.tabs().size());
  }

  @Test
  void nothingOutOfBoundsIsAskedForByALinkOrARedirect() {
    site.serve(
        "/robots.txt",
        exchange -> Site.answer(exchange, 200, "text/plain", "User-agent: *\nDisallow: /private"));
    answer("/r1", 302, "Location", site.other() + "/away");
    answer("/r2", 302, "Location", "/private");
    answer("/r3", 302, "Location", "/logout");
    site.serve("/r4", "<script>location = '$OTHER/away'</script>");
    answer("/export", 200, "Content-Disposition", "attachment; filename=a.html");
    site.serve(
        "/menu",
        "<a href=/bye><img></a><a href=/bye>Sign out</a><a href=/posts/1 data-method=delete>x</a>");
    Printed printed =
        crawl(
            links(
                "/",
                "/r1",
                "/r2",
                "/r3",
                "/r4",
                "/private",
                "/export",
                "/menu",
                "/gone",
                "/drafts/1",
                "/a?action=delete",
                "$OTHER/away"),
            "--exclude",
            "/drafts");
    for (String target :
        List.of(
            "/away", "/private", "/logout", "/bye", "/posts/1", "/drafts/1", "/a?action=delete")) {
      assertEquals(0, asked(target), target);
    }
    JsonNode summary = summary(printed);
    assertEquals(
        "2 1 6",
        summary.path("succeeded") + " " + summary.path("failed") + " " + summary.path("skipped"),
        printed::toString);
    assertEquals(3, summary.path("not_followed").size());
    assertEquals("Blocked by robots.txt", pages(printed).get("/private").path("error").asString());
    assertEquals(7, crawl(site.origin(), "--allow", "allowed.invalid").exit());
  }

  @Test
  void aSiteThatAsksForPatienceGetsItAndAPageThatHangsCostsOnlyItself() {
    List<Long> times = new CopyOnWriteArrayList<>();
    site.serve(
        "/busy",
        exchange -> {
          times.add(System.nanoTime());
          exchange.getResponseHeaders().set("Retry-After", "1");
          Site.answer(exchange, times.size() == 1 ? 429 : 200, "text/html", "served");
        });
    site.serve("/spins", "<script>for (;;);</script>");
    Printed printed = crawl(links("/", "/spins", "/busy"), "--timeout", "3s", "--concurrency", "1");
    assertEquals(
        "served", pages(printed).get("/busy").path("content").asString(), printed::toString);
    assertTrue(times.get(1) - times.get(0) >= 1e9);
    assertEquals(1, summary(printed).path("failed").asInt());
  }

  @Test
  void markdownHasTablesAndImages() {
    String start =
        site.serve(
            "/",
            """
            <main><h1>Tea</h1><p>Brew <img alt='A [big] pot' src='/pot (1).png'> well.
            <img src=/pixel width=1><img src='data:,'><img src=/unseen hidden></p>
            <table><caption>Prices</caption><thead><tr><th>Kind<th colspan=2>Price</thead>
            <tbody><tr><td rowspan=2>a|b<td>1<td><b>2</b><tr><td><td>4</table>
            <a href=mailto:a@example.com style=display:block>Write</a></main>
            """);
    String expected =
        """
        # Tea

        Brew ![A \\[big\\] pot](%s/pot%%20%%281%%29.png) well.

        Prices

        | Kind | Price |  |
        | --- | --- | --- |
        | a\\|b | 1 | **2** |
        |  |  | 4 |

        [Write](mailto:a@example.com)\
        """
            .formatted(site.origin());
    assertEquals(expected, pages(crawl(start)).get("/").path("content").asString());
    assertEquals(expected, pages(crawl(start, "--article")).get("/").path("content").asString());
  }

  @Test
  void anIsolatedCrawlHasOnlyTheCookiesThatItIsGiven() {
    open("<script>document.cookie = 'user=ada'</script>");
    String who =
        site.serve(
            "/who",
            exchange ->
                Site.answer(
                    exchange,
                    200,
                    "text/html",
                    "<p>" + exchange.getRequestHeaders().getFirst("Cookie")));
    ok("context", "export", "-o", "ada.json");
    List<String> tabs = chromium.tabs();
    assertEquals("user=ada", pages(crawl(who)).get("/who").path("content").asString());
    if (VIA_EXTENSION) {
      assertHas(crawl(who, "--isolate").err(), "an extension cannot");
      return;
    }
    assertEquals("null", pages(crawl(who, "--isolate")).get("/who").path("content").asString());
    assertEquals(
        "user=ada",
        pages(crawl(who, "--isolate", "--context=ada.json"))
            .get("/who")
            .path("content")
            .asString());
    assertEquals(Set.copyOf(tabs), Set.copyOf(chromium.tabs()));
  }

  @Test
  void robotsThatCannotBeReadAllowNothing() {
    site.serve("/robots.txt", exchange -> Site.answer(exchange, 500, "text/plain", "oops"));
    assertHas(crawl(links("/")).err(), "robots.txt");
    assertEquals(0, asked("/"));
  }

  @Test
  void sitemapsAreFetchedSignedInThroughIndexesAndGzip() {
    open("<script>document.cookie = 'user=1; SameSite=Strict'</script>");
    assertHas(crawl("--sitemap", site.origin()).err(), "no sitemap");
    site.serve(
        "/sitemap.xml",
        exchange ->
            Site.answer(
                exchange,
                exchange.getRequestHeaders().containsKey("Cookie") ? 200 : 403,
                "application/xml",
                "<sitemapindex><sitemap><loc>%s/part.gz</loc></sitemap></sitemapindex>"
                    .formatted(site.origin())));
    String pot = site.serve("/pot", "<h1>=Pot</h1><p class=price>$19.50<a href=/unlisted>x</a>");
    site.serve(
        "/part.gz",
        exchange -> {
          exchange.sendResponseHeaders(200, 0);
          try (OutputStream out = new GZIPOutputStream(exchange.getResponseBody())) {
            out.write(
                "<urlset><url><loc>%s</loc></url><url><loc>%s/away</loc></url></urlset>"
                    .formatted(pot, site.other())
                    .getBytes(UTF_8));
          }
        });
    Printed printed =
        crawl(
            "--sitemap",
            site.origin(),
            "--csv",
            "--schema",
            "{\"name\":\"string\",\"price\":\"number\"}");
    assertEquals(
        List.of("page_url,name,price", pot + ",'=Pot,19.5"),
        printed.lines().stream().map(line -> line.replace("\"", "")).toList(),
        printed::toString);
  }

  @Test
  void aResumedCrawlReadsOnlyWhatIsLeft() throws IOException {
    Stream.of("a", "b", "c")
        .forEach(
            name ->
                site.serve("/" + name, "<nav>Menu</nav><main><h1>Page " + name + "</h1></main>"));
    String start = links("/", "/a", "/b", "/c");
    assertFalse(
        summary(crawl(start, "--article", "-o", "out", "--max-pages", "2"))
            .path("complete")
            .asBoolean());
    Printed rest = crawl(start, "--article", "-o", "out", "--resume");
    assertEquals(Set.of("/b", "/c"), pages(rest).keySet());
    assertEquals(4, summary(rest).path("succeeded").asInt());
    assertEquals(2, asked("/") + asked("/a"));
    assertTrue(
        Files.readString(Path.of(pages(rest).get("/c").path("path").asString()))
            .endsWith("---\n\n# Page c\n"));
    assertLacks(ok("journal"), "\"text\"");
  }
}
