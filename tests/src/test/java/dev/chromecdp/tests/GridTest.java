package dev.chromecdp.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.PrivateFiles;
import dev.chromecdp.testkit.BrowserTest;
import dev.chromecdp.testkit.Site;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** The tests share one Grid, so the one that costs it a node comes last. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class GridTest extends BrowserTest {
  private static SeleniumGrid grid;

  @BeforeAll
  static void startGrid(@TempDir Path folder) throws IOException {
    grid = new SeleniumGrid(folder);
    grid.awaitReady();
  }

  @AfterAll
  static void stopGrid() {
    grid.close();
  }

  private String[] each(String steps, String rows, String... more) {
    PrivateFiles.write(
        home.resolve(".chrome-cdp/recipes/go.yaml"),
        "inputs: {id: {}}\nsteps:\n" + steps.replace("$", site.origin()));
    PrivateFiles.write(home.resolve("rows.csv"), "id\n" + rows.replace(' ', '\n'));
    return Stream.concat(
            Stream.of(
                "recipe", "run", "go", "--each", "rows.csv", "--timeout=60s", "--grid", grid.url()),
            Stream.of(more))
        .toArray(String[]::new);
  }

  private long hits(String target) {
    return site.requests().stream().filter(request -> request.target().equals(target)).count();
  }

  @Test
  @Order(1)
  void eachBrowserIsSignedInAndGivenBack() {
    open("<script>document.cookie = 'user=ada'</script>");
    ok("context", "export", "-o", "ada.json");
    site.serve(
        "/who",
        exchange ->
            Site.answer(
                exchange,
                200,
                "text/html",
                "<p>" + exchange.getRequestHeaders().getFirst("Cookie")));
    List<String> tabs = chromium.tabs();

    Printed run =
        streamed(
            "",
            each(
                "- run: [nav, '$/who?{{id}}']\n- run: [text, p]",
                "a b c d",
                "--concurrency=2",
                "--context=ada.json"));

    assertEquals(0, run.exit(), run::toString);
    assertEquals(
        4, run.lines().stream().filter(line -> line.contains("user=ada")).count(), run::toString);
    assertEquals(tabs, chromium.tabs());
    LauncherUser.await("the sessions to end", () -> grid.sessions() + grid.browsers() == 0);
  }

  @Test
  @Order(2)
  void aCancelledRunGivesBackEvenTheBrowsersThatWereStillStarting() throws InterruptedException {
    String[] arguments = each("- run: [nav, '$/{{id}}']", "a b");
    Thread running = Thread.startVirtualThread(() -> streamed("", arguments));
    LauncherUser.await("a browser to start", () -> grid.browsers() > 0);
    running.interrupt();
    running.join();
    LauncherUser.await("the sessions to end", () -> grid.sessions() + grid.browsers() == 0);
  }

  @Test
  @Order(3)
  void whatIsNoGridIsSaidToBeNone() {
    Printed run = streamed("", each("- run: [nav, '$/{{id}}']", "a", "--grid", site.origin()));
    assertEquals(ErrorCode.CONNECTION_FAILED.exit(), run.exit());
    assertHas(run, "not a Selenium Grid");
  }

  @Test
  @Order(4)
  void whatAKilledCrawlHeldIsReleasedWhenItIsResumedSignedIn() throws IOException {
    open("<script>document.cookie = 'user=ada'</script>");
    ok("context", "export", "-o", "ada.json");
    site.serve("/held", _ -> {});
    List<String> crawl =
        List.of(
            "crawl",
            site.serve("/", "<a href=/held>on</a>"),
            "--grid",
            grid.url(),
            "--concurrency=1",
            "--context=ada.json",
            "--timeout=60s",
            "--no-daemon",
            "--resume");
    LauncherUser user = new LauncherUser(home);
    LauncherUser.Run killed = user.start(crawl.toArray(String[]::new));
    for (Deadline deadline = Deadline.in(Duration.ofSeconds(90));
        hits("/held") == 0 && killed.process().isAlive();
        deadline.pause(Duration.ofMillis(20))) {
      deadline.check("the second page");
    }
    killed.process().descendants().forEach(ProcessHandle::destroyForcibly);
    killed.process().destroyForcibly();
    killed.exit();
    assertEquals(1, grid.browsers(), killed::err);

    site.serve(
        "/held",
        exchange ->
            Site.answer(
                exchange,
                200,
                "text/html",
                "<p>" + exchange.getRequestHeaders().getFirst("Cookie")));
    Printed rest = streamed("", crawl.toArray(String[]::new));
    assertEquals(
        "user=ada", rest.json().getFirst().at("/result/content").asString(), rest::toString);
    assertEquals(1, hits("/"));
    LauncherUser.await("the sessions to end", () -> grid.sessions() + grid.browsers() == 0);
  }

  /** Four rows fill both nodes, so the one that has acted shares its node with one that has not. */
  @Test
  @Order(5)
  void aLostNodesRowsRunElsewhereUnlessTheyMayHaveActed() {
    CompletableFuture<Boolean> lost = new CompletableFuture<>();
    Map<String, String> waiting = new ConcurrentHashMap<>();
    site.serve(
        "/wait",
        exchange -> {
          waiting.put(
              exchange.getRequestURI().getQuery(),
              exchange.getRequestHeaders().getFirst("User-Agent"));
          lost.join();
          Site.answer(exchange, 200, "text/html", "<button>Send</button>");
        });
    site.serve("/form", "<button onclick=\"fetch('/sent' + location.search)\">Send</button>");
    site.serve("/sent", "");
    // Which rows wait before acting, and which after, follows from where they go first.
    String[] arguments =
        each(
            """
            - run: [nav, '$/{{id}}']
            - run: [click, button]
            - run: [wait, --idle]
            - run: [nav, '$/wait?{{id}}']
            """,
            "wait?a wait?b wait?c form?d",
            "--concurrency=4");
    CompletableFuture<Printed> running =
        CompletableFuture.supplyAsync(() -> streamed("", arguments), Thread::startVirtualThread);
    for (Deadline deadline = Deadline.in(Duration.ofSeconds(90));
        waiting.size() < 4 && !running.isDone();
        deadline.pause(Duration.ofMillis(20))) {
      deadline.check("four rows to wait");
    }
    grid.loseNode(Integer.parseInt(waiting.get("form?d")));
    lost.complete(true);

    Printed run = running.join();
    assertEquals(
        List.of("done", "done", "done", "unknown"),
        run.json().stream()
            .filter(line -> line.has("row"))
            .sorted(Comparator.comparingInt(line -> line.path("row").asInt()))
            .map(line -> line.path("status").asString())
            .toList(),
        run::toString);
    assertEquals(1, hits("/sent?d"));
    assertEquals(4, hits("/wait?a") + hits("/wait?b") + hits("/wait?c"), "one row is run again");
    LauncherUser.await("the browsers to end", () -> grid.browsers() == 0);
  }
}
