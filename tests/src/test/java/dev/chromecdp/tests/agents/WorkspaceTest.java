package dev.chromecdp.tests.agents;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.PrivateFiles;
import dev.chromecdp.testkit.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class WorkspaceTest extends Agents {
  @Test
  void itHasItsOwnTabsAcrossRestartsAndClosesOnlyThose() {
    String persons = open(PAGE);
    String own = workspace("a");
    String others = workspace("b");
    reconnect();
    assertEquals(List.of(own), tabsOf("a"));
    assertEquals(own, ok(in("a", "use", "@1")).path("current").asString());
    for (String spec : List.of(persons, others, "@2", "active", "url:/page")) {
      fails(ErrorCode.TARGET_NOT_FOUND, in("a", "close", spec));
    }
    assertEquals(1, ok(in("a", "doctor")).path("target_count").asInt());
    assertEquals(List.of("a"), ok(in("a", "workspace", "list")).findValuesAsString("name"));
    assertEquals(1, ok("workspace", "delete", "a").path("closed").asInt());
    assertFalse(chromium.tabs().contains(own));
    assertTrue(chromium.tabs().containsAll(List.of(persons, others)));
    fails(ErrorCode.USAGE, in("a", "list"));
  }

  @Test
  void aNameThatIsNoWorkspaceIsNeverTheWholeBrowser() {
    workspace("a");
    for (String name : List.of("A", "nope", "../a", "a b", " ", "\t\n")) {
      variables.put("CHROME_CDP_WORKSPACE", name);
      fails(ErrorCode.USAGE, "list");
    }
    fails(ErrorCode.USAGE, "daemon", "stop");
    ok(in("a", "list"));
    variables.clear();
    config("workspace = ' '");
    assertHas(fails(ErrorCode.USAGE, "list"), "config.toml");
    config("");
    fails(ErrorCode.USAGE, in("", "list"));
    fails(ErrorCode.USAGE, "workspace", "new", "A");
    fails(ErrorCode.USAGE, "workspace", "new", "../x");
    assertHas(
        streamed("[\"list\",\"--workspace\",\"b\"]", in("a", "session")).lines(), "\"usage\"");
  }

  @Test
  void itCannotFreeItselfOrReachTheBrowser() {
    String own = workspace("a");
    workspace("r", "--read-only");
    for (String line :
        List.of(
            "workspace grant a @1",
            "workspace revoke a @1",
            "workspace new b",
            "workspace delete r",
            "pause",
            "resume",
            "daemon stop",
            "admin keys create --tenant other --scope write",
            "raw Target.getTargets",
            "raw Browser.getVersion --browser",
            "raw Network.clearBrowserCache --allow-destructive",
            "window size 800 600",
            "trace start",
            "open chrome://history",
            "nav about:history")) {
      fails(ErrorCode.PERMISSION_DENIED, in("a", line.split(" ")));
    }
    ok(in("a", "raw", "Page.getLayoutMetrics"));
    ok(in("a", "nav", store().toUri().toString()));
    fails(ErrorCode.PERMISSION_DENIED, in("a", "text", "body"));
    fails(ErrorCode.PERMISSION_DENIED, in("r", "workspace", "delete", "r"));
    ok(in("a", "workspace", "delete", "a"));
    assertFalse(chromium.tabs().contains(own));
  }

  @Test
  void aReadOnlyOneNavigatesAndReads() {
    String own = workspace("r", "--read-only");
    for (String line : List.of("click #b", "eval hits++", "cookie clear", "lease take")) {
      fails(ErrorCode.PERMISSION_DENIED, in("r", line.split(" ")));
    }
    assertEquals("0", evaluate(own, "hits"));
    ok(in("r", "nav", site.serve("/next", "Next")));
    assertHas(text(in("r", "text", "body")), "Next");
    ok(in("r", "close"));
  }

  @Test
  void popupsAreItsOwnHoweverTheyOpen() {
    site.serve("/popup", "<title>Popup</title>");
    String own = workspace("a");
    workspace("b");
    List<String> expected = new ArrayList<>(List.of(own));
    for (String line : List.of("click #pop", "click #link --button middle")) {
      expected.add(ok(in("a", line.split(" "))).at("/changes/new_tabs/0/id").asString());
      assertEquals(expected, tabsOf("a"));
    }
    reconnect();
    chromium.sendTo(own, "Runtime.evaluate", "expression", "!open('/popup')", "userGesture", true);
    assertEquals(4, tabsOf("a").size());
    assertEquals(1, tabsOf("b").size());
    assertEquals(4, ok("workspace", "delete", "a").path("closed").asInt());
  }

  @Test
  void anIsolatedOneHasItsOwnCookiesPermissionsAndDownloads() throws IOException {
    open("<script>document.cookie = 'who=person'</script>");
    JsonNode contexts = chromium.send("Target.getBrowserContexts");
    ok("workspace", "new", "first", "--isolate");
    if (beyondExtension(in("first", "open", "about:blank"))) {
      return;
    }
    ok("workspace", "delete", "first");
    String own = workspace("i", "--isolate");
    assertFalse(ok(in("i", "cookie", "get", "who")).path("present").asBoolean());
    ok(in("i", "cookie", "set", "who", "agent"));
    assertEquals("who=agent", evaluate(own, "document.cookie"));
    ok(in("i", "emulate", "geo", "--grant", "1", "2"));
    String permission = "navigator.permissions.query({name: 'geolocation'}).then(p => p.state)";
    assertEquals("granted", ok(in("i", "eval", "--await", permission)).path("value").asString());
    assertEquals("prompt", page(permission));
    ok(in("i", "close"));
    reconnect();
    site.serve(
        "/file",
        exchange ->
            Site.answer(
                exchange,
                200,
                "text/plain",
                String.valueOf(exchange.getRequestHeaders().getFirst("Cookie"))));
    ok(in("i", "open", site.serve("/files", "<a href=/file download=who.txt>Get</a>")));
    ok(in("i", "download", "a"));
    assertEquals("who=agent", Files.readString(home.resolve("who.txt")));
    assertEquals(1, ok(in("i", "cookie", "clear")).path("count").asInt());
    assertHas(page("document.cookie"), "who=person");
    ok("cookie", "rm", "who");
    ok("workspace", "delete", "i");
    assertEquals(contexts, chromium.send("Target.getBrowserContexts"));
  }

  @Test
  void itsJournalCurrentTabAndRecordingsAreItsAloneAndGoWithIt() {
    String own = workspace("a");
    workspace("b");
    ok(in("a", "click", "#b"));
    ok(in("a", "record", "start"));
    ok(in("a", "close"));
    assertHas(ok(in("a", "journal")), "click");
    assertLacks(ok("--session", "a", "journal"), "click");
    assertLacks(ok(in("b", "--session", "a", "journal")), "click");
    fails(ErrorCode.TARGET_NOT_FOUND, in("b", "record", "status", "--target", own));
    assertTrue(ok(in("a", "record", "status")).path("recording").asBoolean());
    ok("workspace", "delete", "a");
    assertFalse(Files.exists(store().resolveSibling("workspaces/@a")));
    ok("workspace", "new", "a");
    assertLacks(ok(in("a", "journal")), "click");
    fails(ErrorCode.NO_CURRENT_TARGET, in("a", "record", "status"));
  }

  @Test
  void oneThatGoesUnusedForADayIsDeleted() throws IOException {
    String own = workspace("a");
    long then = Instant.now().minus(Duration.ofHours(25)).toEpochMilli();
    PrivateFiles.write(
        store(), Files.readString(store()).replaceFirst("\"used_at\":\\d+", "\"used_at\":" + then));
    fails(ErrorCode.USAGE, in("a", "list"));
    reconnect();
    ok("list");
    until(() -> !chromium.tabs().contains(own));
  }

  @Test
  void anUnreadableStoreRefusesAndIsLeftAsItIs() throws IOException {
    open(PAGE);
    workspace("a");
    String whole = Files.readString(store());
    for (String damaged :
        List.of(
            "",
            whole.substring(0, 40),
            "{\"version\":1,\"rights\":{}}",
            whole.replace("\"version\":1", "\"version\":2"))) {
      PrivateFiles.write(store(), damaged);
      assertHas(fails(ErrorCode.PERMISSION_DENIED, in("a", "list")), store().toString());
      fails(ErrorCode.PERMISSION_DENIED, "workspace", "new", "b");
      fails(ErrorCode.PERMISSION_DENIED, "click", "#b");
      ok("snap");
      assertEquals(damaged, Files.readString(store()));
    }
  }

  @Test
  void sixteenWorkAtOnceWithoutCrossTalk() {
    Set<String> before = Set.copyOf(chromium.tabs());
    String url = site.serve("/own", PAGE);
    site.serve("/popup", "");
    variables.put("CHROME_CDP_TIMEOUT", "90s");
    IntStream.range(0, 16)
        .mapToObj(
            n -> CompletableFuture.runAsync(() -> work("w" + n, url), Thread::startVirtualThread))
        .toList()
        .forEach(CompletableFuture::join);
    assertEquals(before, Set.copyOf(chromium.tabs()));
    assertEquals("no workspaces", text("workspace", "list"));
  }

  /** A hundred commands. */
  private void work(String name, String url) {
    ok("workspace", "new", name);
    String own = ok(in(name, "open", url)).path("id").asString();
    for (int round = 1; round <= 13; round++) {
      ok(in(name, "fill", "#t", name + "-" + round));
      ok(in(name, "click", "#b"));
      ok(in(name, "key", "x"));
      assertHas(text(in(name, "snap")), name + "-" + round);
      ok(in(name, "eval", "console.log('%s')".formatted(name)));
      assertEquals(
          Collections.nCopies(round, name),
          ok(in(name, "console", "--level", "log")).findValuesAsString("text"));
      assertEquals(List.of(own), tabsOf(name));
    }
    ok(in(name, "lease", "take"));
    JsonNode opened = ok(in(name, "click", "#pop")).at("/changes/new_tabs");
    assertEquals(List.of(own, opened.at("/0/id").asString()), tabsOf(name));
    assertEquals(1, opened.size());
    ok(in(name, "lease", "release"));
    assertEquals(name + "-13", ok(in(name, "value", "#t")).path("value").asString());
    assertEquals(97, ok(in(name, "journal")).path("entries").size());
    assertEquals("13", evaluate(own, "hits"));
    assertEquals(2, ok("workspace", "delete", name).path("closed").asInt());
  }
}
