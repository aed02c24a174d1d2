package dev.chromecdp.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.chromecdp.core.Json;
import dev.chromecdp.testkit.BrowserTest;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A crawl of three pages, of which the second goes on loading until something befalls it. */
class CrawlStoppingTest extends BrowserTest {
  private final Set<String> tabs = Set.copyOf(chromium.tabs());

  @BeforeEach
  void serve() {
    site.serve("/", "<a href=/slow>slow</a> <a href=/last>last</a>");
    site.serve("/slow", "<p>Slow<script src=/held></script>");
    site.serve("/held", _ -> {});
    site.serve("/last", "<p>Last");
  }

  private String[] crawl(String... more) {
    return Stream.concat(
            Stream.of("crawl", site.origin(), "--concurrency=1", "--timeout=60s"), Stream.of(more))
        .toArray(String[]::new);
  }

  private long hits(String target) {
    return site.requests().stream().filter(request -> request.target().equals(target)).count();
  }

  private void awaitTheSlowPage() {
    LauncherUser.await("the slow page", () -> hits("/held") > 0);
  }

  private void awaitNoTabLeft() {
    LauncherUser.await("the tabs to close", () -> tabs.containsAll(chromium.tabs()));
  }

  private List<String> read(List<String> lines) {
    return lines.stream()
        .map(Json::parse)
        .filter(line -> line.path("result").has("content"))
        .map(line -> line.at("/result/url").asString().replace(site.origin(), ""))
        .toList();
  }

  private LauncherUser user() {
    return new LauncherUser(home).with("CHROME_CDP_PORT_FILE", chromium.portFile().toString());
  }

  @Test
  void aTabThatCrashesCostsOnlyItsPage() {
    CompletableFuture<Printed> running =
        CompletableFuture.supplyAsync(() -> streamed("", crawl()), Thread::startVirtualThread);
    awaitTheSlowPage();
    chromium.tabs().stream().filter(id -> !tabs.contains(id)).forEach(chromium::crash);
    Printed run = running.join();
    assertEquals(List.of("/", "/last"), read(run.lines()), run::toString);
    assertHas(run.json().get(1).path("error"), "crash");
    awaitNoTabLeft();
  }

  @Test
  void aCallerThatIsEndedLeavesNoTab() throws IOException {
    try (LauncherUser user = user()) {
      LauncherUser.Run run = user.start(crawl());
      awaitTheSlowPage();
      run.process().destroy();
      run.exit();
      awaitNoTabLeft();
      assertEquals(0, hits("/last"));
    }
  }

  @Test
  void afterTheDaemonIsKilledNothingIsLostOrLeft() throws IOException {
    try (LauncherUser user = user()) {
      LauncherUser.Run killed = user.start(crawl());
      awaitTheSlowPage();
      ProcessHandle daemon = user.daemon();
      daemon.destroyForcibly();
      assertNotEquals(0, killed.exit());
      assertEquals(List.of("/"), read(killed.out().lines().toList()));

      site.serve("/slow", "<p>Slow");
      LauncherUser.Run rest = user.start(crawl("--resume"));
      assertEquals(List.of("/slow", "/last"), read(rest.out().lines().toList()), rest::err);
      assertEquals(1, hits("/"));
      awaitNoTabLeft();
    }
  }

  @Test
  void anAssistantHearsOfProgressAndCanCancelAndResume() throws IOException {
    String arguments = "{'url':'%s','concurrency':1,'resume':true}".formatted(site.origin());
    try (McpUser user = new McpUser(home, chromium)) {
      McpUser.Line server = user.stdio("--tools", "crawl", "--timeout=60s");
      server.say(
          McpUser.request(
              7,
              "tools/call",
              "{'name':'chrome_cdp_crawl','_meta':{'progressToken':1},'arguments':%s}"
                  .formatted(arguments)));
      JsonNode heard;
      do {
        heard = server.hear();
        assertEquals("notifications/progress", heard.path("method").asString(), heard::toString);
      } while (!heard.toString().contains("1/3 pages"));
      awaitTheSlowPage();
      server.say(
          McpUser.json(
              "{'jsonrpc':'2.0','method':'notifications/cancelled','params':{'requestId':7}}"));
      do {
        heard = server.hear();
      } while (!heard.has("result"));
      assertEquals(
          "cancelled", heard.at("/result/structuredContent/code").asString(), heard::toString);
      assertHas(heard, "--resume");
      awaitNoTabLeft();

      site.serve("/slow", "<p>Slow");
      JsonNode rest = server.ok("crawl", arguments);
      assertHas(rest, "Slow");
      assertHas(rest, "Last");
    }
  }
}
