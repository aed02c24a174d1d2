package dev.chromecdp.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.chromecdp.core.PrivateFiles;
import dev.chromecdp.testkit.BrowserTest;
import dev.chromecdp.testkit.Site;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class EachTest extends BrowserTest {
  private static final String SEND =
      """
      - run: [nav, '$/form']
      - run: [fill, input, '{{city}}']
      - run: [click, button]
      """;

  /** Its rows wait for good after they have sent, if the city is Stuck. */
  private static final String STICKING = SEND + "- run: [wait, --visible, '#Oslo, #Bern']\n";

  @BeforeEach
  void serve() {
    site.serve(
        "/form",
        "<input id=c><p id=p>.</p><button onclick=\"fetch('/sent?' + c.value); p.id ="
            + " c.value\">Send</button>");
  }

  private void write(String steps, String cities) {
    PrivateFiles.write(
        home.resolve(".chrome-cdp/recipes/send.yaml"),
        "inputs: {city: {required: true}}\nsteps:\n" + steps.replace("$", site.origin()));
    PrivateFiles.write(home.resolve("rows.csv"), "City\n" + cities.replace(' ', '\n'));
  }

  private static String[] arguments(String... more) {
    return Stream.concat(Stream.of("recipe", "run", "send", "--each", "rows.csv"), Stream.of(more))
        .toArray(String[]::new);
  }

  private Printed each(int exit, String... more) {
    Printed run = streamed("", arguments(more));
    assertEquals(exit, run.exit(), run::toString);
    return run;
  }

  private List<String> sent() {
    return site.requests().stream()
        .map(Site.Request::target)
        .filter(target -> target.startsWith("/sent?"))
        .map(target -> target.substring(6))
        .sorted()
        .toList();
  }

  private static List<String> statuses(Printed run) {
    return run.json().stream()
        .filter(line -> line.has("row"))
        .map(line -> line.path("row") + " " + line.path("status").asString())
        .sorted()
        .toList();
  }

  @Test
  void everyRowRunsOnceAndLeavesTheSessionAsItWas() {
    String mine = open("<p>Mine");
    List<String> tabs = chromium.tabs();
    write(
        SEND.replace("nav", "open") + "- run: [use, 'url:form']\n- run: [value, input]",
        "A B C D E");
    Printed run = each(0);
    assertEquals(List.of("A", "B", "C", "D", "E"), sent());
    for (JsonNode row : run.json().subList(0, 5)) {
      assertEquals(row.at("/result/inputs/city"), row.at("/result/outputs/0/result/value"));
    }
    assertEquals(5, run.json().getLast().at("/result/succeeded").asInt());
    assertEquals(tabs, chromium.tabs());
    assertEquals(mine, envelope(0, "text", "p").at("/target/id").asString());
  }

  @Test
  void noRowRunsUnlessAllAreSound() {
    write(SEND + "- run: [wait, --for, '{{city}}']", "1ms Oslo");
    assertHas(each(2).err(), "rows.csv:3");
    write(SEND + "- run: [click, button, --timeout, '{{city}}']", "1s 2s Oslo 3s");
    assertHas(each(2).err(), "rows.csv:4");
    write(SEND + "- run: [screenshot, -o, same.png]", "Oslo Bern");
    assertHas(each(2).err(), "same.png");
    write("- run: [fill, input, '{{city}}']", "Oslo");
    assertHas(each(2).err(), "nav step");
    write(SEND, "Oslo");
    assertHas(each(2, "--resume").err(), "no earlier run");
    assertHas(each(2, "--context=a.json").err(), "your own browser");
    assertEquals(List.of(), site.requests());
  }

  @Test
  void isolatedRowsShareNoCookiesEvenOnOneWorker() {
    open("<script>document.cookie = 'mine=1'</script>");
    site.serve(
        "/jar",
        "<script>fetch('/sent?' + document.cookie, {keepalive: true}).then(() =>"
            + " document.documentElement.innerHTML = '<p>ok'); document.cookie = 'row=1'</script>");
    write("- run: [nav, '$/jar']\n- run: [text, p]", "A B");
    if (VIA_EXTENSION) {
      assertHas(each(5, "--isolate"), "an extension cannot");
      return;
    }
    each(0, "--isolate", "--concurrency=1");
    assertEquals(List.of("", ""), sent());
  }

  @Test
  void aTabThatHangsOrAsksCostsOnlyItsRow() {
    site.serve("/hang", "<script>onload = () => setTimeout(() => { for (;;); })</script>");
    site.serve("/ask", "<script>alert(1)</script>");
    write("- run: [nav, '$/{{city}}']\n- run: [text, p, --timeout, 1s]", "hang ask form");
    assertEquals(List.of("1 failed", "2 failed", "3 done"), statuses(each(4, "--concurrency=1")));
  }

  @Test
  void resumingRepeatsOnlyWhatHadNotActed() {
    site.serve("/A", "<button onclick=\"fetch('/sent?A')\">Send</button>");
    site.serve("/B", "");
    site.serve("/C", "<button onclick=\"fetch('/sent?C')\">Send</button><p>Sent");
    write(
        """
        - run: [nav, '$/{{city}}']
        - run: [click, button, --timeout, 2s]
        - run: [text, p, --timeout, 1s]
        """,
        "A B C");
    assertEquals(List.of("1 failed", "2 failed", "3 done"), statuses(each(4)));

    site.serve("/B", "<button onclick=\"fetch('/sent?B')\">Send</button><p>Sent");
    PrivateFiles.write(home.resolve("rows.csv"), "city\nA\nB\nc");
    assertHas(each(2, "--resume").err(), "could now run twice");
    PrivateFiles.write(home.resolve("rows.csv"), "city\nC\nB\nA");
    assertEquals(List.of("2 done", "3 failed"), statuses(each(4, "--resume")));
    assertEquals(List.of("A", "B", "C"), sent());
  }

  @Test
  void tabsThatAreNavigatingWhenTheRunIsCancelledAreClosed() throws InterruptedException {
    List<String> tabs = chromium.tabs();
    write("- run: [nav, '$/form?{{city}}']", "A ".repeat(500));
    Thread running = Thread.startVirtualThread(() -> streamed("", arguments("--concurrency=5")));
    LauncherUser.await("some rows", () -> site.requests().size() > 12);
    running.interrupt();
    running.join();
    assertEquals(tabs, chromium.tabs());
  }

  @Test
  void aWorkspacesRowsRunInItsOwnTabs() {
    open("<p>Mine");
    ok("workspace", "new", "bot");
    write(SEND + "- {label: tabs, run: [list]}", "Oslo");
    assertLacks(each(0, "--workspace=bot"), "/page");
    assertEquals(List.of("Oslo"), sent());
  }

  @Test
  void afterAKillTheNextRunClosesTheTabsAndDoesNotSendTwice() throws IOException {
    List<String> tabs = chromium.tabs();
    write(STICKING, "Oslo Stuck Bern");
    LauncherUser.Run killed =
        new LauncherUser(home)
            .with("CHROME_CDP_PORT_FILE", chromium.portFile().toString())
            .start(arguments("--no-daemon", "--concurrency=1"));
    LauncherUser.await("the second row", () -> sent().contains("Stuck"));
    killed.process().descendants().forEach(ProcessHandle::destroyForcibly);
    killed.process().destroyForcibly();
    killed.exit();
    assertEquals(tabs.size() + 1, chromium.tabs().size());

    assertHas(each(2).err(), "--resume");
    assertEquals(List.of("2 unknown", "3 done"), statuses(each(1, "--resume")));
    assertEquals(List.of("Bern", "Oslo", "Stuck"), sent());
    assertEquals(tabs, chromium.tabs());
  }

  @Test
  void anAssistantHearsOfProgressAndItsCancellingLeavesNoTab() throws IOException {
    List<String> tabs = chromium.tabs();
    write(STICKING, "Oslo Stuck");
    try (McpUser user = new McpUser(home, chromium)) {
      McpUser.Line server = user.stdio("--tools", "recipe");
      server.say(
          McpUser.request(
              7,
              "tools/call",
              "{'name':'chrome_cdp_recipe','_meta':{'progressToken':1},'arguments':{'action':'run','name':'send','each':'rows.csv'}}"));
      JsonNode heard;
      do {
        heard = server.hear();
        assertEquals("notifications/progress", heard.path("method").asString(), heard::toString);
      } while (!heard.toString().contains("1/2 rows"));
      LauncherUser.await("both rows", () -> sent().size() == 2);
      server.say(
          McpUser.json(
              "{'jsonrpc':'2.0','method':'notifications/cancelled','params':{'requestId':7}}"));
      do {
        heard = server.hear();
      } while (!heard.has("result"));
      assertEquals(
          "cancelled", heard.at("/result/structuredContent/code").asString(), heard::toString);
      assertEquals(tabs, chromium.tabs());
    }
    assertEquals(List.of("2 unknown"), statuses(each(1, "--resume")));
  }
}
