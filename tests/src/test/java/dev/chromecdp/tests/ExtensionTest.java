package dev.chromecdp.tests;

import static dev.chromecdp.tests.LauncherUser.await;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.testkit.Chromium;
import dev.chromecdp.testkit.Site;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** A person with a browser that has windows, who loads the extension and runs the launcher. */
class ExtensionTest {
  private static final String WORK =
      "<title>Timesheet</title><button id=b onclick='hits++'>Go</button><input id=i><select"
          + " id=s><option>A<option>B</select><a id=p href=/popup target=_blank>More</a><div"
          + " style='height:3000px'></div><script>var hits = 0</script>";

  @TempDir static Path home;
  private static Screen screen;
  private static Site site;
  private static Chromium browser;
  private static LauncherUser user;
  private static Path folder;
  private static String extension;
  private static String theirs;

  @BeforeAll
  static void load() throws IOException {
    screen = new Screen();
    site = new Site();
    browser = new Chromium(screen.variables());
    user = new LauncherUser(home).with("CHROME_CDP_NO_LAUNCH", "1");
    folder = Path.of(user.ok("extension", "path").path("path").asString());
    extension = browser.load(folder);
    theirs = browser.tabs().getFirst();
    browser.sendTo(theirs, "Page.navigate", "url", "chrome://extensions");
    await("the page", () -> browser.evaluate(theirs, "!!chrome.developerPrivate").asBoolean());
    browser.evaluate(
        theirs, "chrome.developerPrivate.updateProfileConfiguration({inDeveloperMode: true})");
    browser.sendTo(
        theirs, "Page.navigate", "url", site.serve("/mail", "<title>Inbox</title><p>Mail"));
    awaitState("ready");
  }

  @AfterAll
  static void leave() throws IOException {
    try (Screen _ = screen;
        Site _ = site;
        Chromium _ = browser) {
      user.close();
    }
  }

  @Test
  void aWorkspaceIsAGroupBehindThePersonsTab() throws IOException {
    browser.inWorker("self.shown = []; chrome.tabs.onActivated.addListener(to => shown.push(to))");
    user.ok("workspace", "new", "hours");
    LauncherUser agent = user.with("CHROME_CDP_WORKSPACE", "hours");
    site.serve("/popup", "<title>Popup</title>");
    agent.ok("open", site.origin() + "/popup");
    String tab = agent.ok("open", site.serve("/work", WORK)).path("id").asString();
    for (String line :
        List.of(
            "click #b",
            "fill #i 8",
            "type #i 5",
            "key Tab",
            "select --by css #s B",
            "hover #b",
            "snap",
            "scroll --wheel --dy 300",
            "screenshot -o shot.png")) {
      agent.ok(line.split(" "));
    }
    assertEquals(
        "1 85 B true",
        browser.evaluate(tab, "`${hits} ${i.value} ${s.value} ${scrollY > 0}`").asString());
    agent.ok("nav", "--reload");
    assertEquals(0, browser.inWorker("shown.length").asInt());

    // Chrome brings a popup forward, and the person's tab is put back.
    agent.ok("click", "#p");
    assertEquals("[\"Inbox\"]", titles("{active: true}"));
    JsonNode groups = browser.inWorker("chrome.tabGroups.query({})");
    assertEquals(List.of("hours"), groups.findValuesAsString("title"));
    await("the popup to join", () -> titles("{groupId: -1}").equals("[\"Inbox\"]"));
    assertEquals(1, browser.inWorker("chrome.windows.getAll()").size());

    browser.inWorker(
        "self.freed = 0; chrome.tabs.onUpdated.addListener((_, to) => freed += to.groupId === -1)");
    user.ok("workspace", "delete", "hours");
    assertEquals(List.of(theirs), browser.tabs());
    assertEquals(3, browser.inWorker("freed").asInt());
    assertEquals(0, browser.inWorker("chrome.tabGroups.query({})").size());
  }

  @Test
  void theToolbarShowsLendsAndTakesBack() throws IOException {
    user.ok("workspace", "new", "mail");
    LauncherUser agent = user.with("CHROME_CDP_WORKSPACE", "mail");
    assertEquals(0, agent.ok("list").path("tabs").size());
    awaitBadge("ON");
    // As a tab behind the person's, it has the same one in front as it would from the button.
    String popup =
        browser
            .send(
                "Target.createTarget",
                "url",
                "chrome-extension://" + extension + "/popup.html",
                "background",
                true)
            .path("targetId")
            .asString();
    awaitText(popup, "Lend this tab to");
    browser.evaluate(popup, "lending.requestSubmit()");
    awaitText(popup, "Inbox\nlent to mail (interact)");
    assertEquals(theirs, agent.ok("use", "title:Inbox").path("current").asString());

    LauncherUser.Run handoff = agent.start("handoff", "Sign in");
    awaitBadge("WAIT");
    handoff.process().destroy();
    LauncherUser.Run running = agent.startWaiting("wait", "--text", "never");
    awaitBadge("RUN");
    browser.evaluate(popup, "takeBack.click()");
    assertNotEquals(0, running.exit());
    awaitBadge("OFF");
    awaitState("taken_back");
    assertEquals(7, user.start("list").exit());
    user.ok("daemon", "stop");
    assertEquals(7, user.start("list").exit());

    browser.evaluate(popup, "allow.click()");
    awaitState("ready");
    assertEquals(0, agent.ok("list").path("tabs").size());
    browser.send("Target.closeTarget", "targetId", popup);
    user.ok("workspace", "delete", "mail");
  }

  @Test
  void withTwoProfilesASessionMustChoose() throws IOException {
    String first = user.ok("browser", "list").at("/browsers/0/id").asString();
    LauncherUser chooser = user.with("CHROME_CDP_SESSION", "chooser");
    try (Chromium other = new Chromium(Map.of())) {
      other.load(folder);
      await("the second profile", () -> status().path("browsers").size() == 2);
      user.ok("daemon", "stop"); // The first to connect again must not be taken for the only one.
      JsonNode refusal = chooser.start("list", "--json").envelope().path("error");
      assertEquals("ambiguous_target", refusal.path("code").asString());
      List<String> ids = refusal.path("browsers").findValuesAsString("id");
      assertTrue(ids.size() == 2 && ids.contains(first), refusal::toString);
      chooser.ok("browser", "use", first);
      assertEquals(theirs, chooser.ok("list").at("/tabs/0/id").asString());
      chooser.ok("browser", "use", ids.get(1 - ids.indexOf(first)));
      assertEquals(other.tabs().getFirst(), chooser.ok("list").at("/tabs/0/id").asString());
      assertEquals(4, user.start("list").exit());
    }
    assertEquals(theirs, user.ok("list").at("/tabs/0/id").asString());
    assertEquals(3, chooser.start("list").exit());
  }

  @Test
  void itComesBackAfterARestartANewPairingAndAnUpgrade() throws IOException {
    user.ok("daemon", "stop");
    assertEquals("extension", user.ok("doctor").path("via").asString());
    user.ok("use", theirs);
    user.ok("extension", "path", "--renew");
    assertEquals("Inbox", user.ok("eval", "document.title").path("value").asString());

    browser.send("Target.closeTarget", "targetId", browser.worker().orElseThrow());
    // An event starts the worker again, as its alarm would within half a minute.
    String tab =
        browser
            .send("Target.createTarget", "url", "about:blank", "background", true)
            .path("targetId")
            .asString();
    browser.send("Target.closeTarget", "targetId", tab);
    awaitState("ready");
    assertEquals("Inbox", user.ok("eval", "document.title").path("value").asString());

    Path manifest = folder.resolve("manifest.json");
    Files.writeString(
        manifest, Files.readString(manifest).replace(status().path("version").asString(), "older"));
    browser.load(folder);
    awaitState("outdated");
    String refusal = user.start("list", "--json").out();
    assertTrue(refusal.contains("version older") && refusal.contains("extension reload"), refusal);
    user.ok("extension", "reload");
    assertEquals("Inbox", user.ok("eval", "document.title").path("value").asString());
  }

  @Test
  void theBrowsersOwnPagesAreRefusedAndCanBeClosed() throws IOException {
    String tab =
        browser
            .send("Target.createTarget", "url", "chrome://version", "background", true)
            .path("targetId")
            .asString();
    await("the page", () -> titles("{url: 'chrome://version/'}").length() > 2);
    for (String line : List.of("snap --target " + tab, "nav chrome://version --target " + theirs)) {
      String refusal = user.start((line + " --json").split(" ")).out();
      assertTrue(refusal.contains("an extension cannot drive the browser's own pages"), refusal);
    }
    user.ok("close", tab);
    assertEquals(List.of(theirs), browser.tabs());
  }

  private static String titles(String query) {
    return browser
        .inWorker("chrome.tabs.query(" + query + ").then(all => all.map(tab => tab.title))")
        .toString();
  }

  private static JsonNode status() {
    try {
      return user.ok("extension", "status");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void awaitState(String state) {
    await("the state " + state, () -> status().at("/browsers/0/state").asString("").equals(state));
  }

  private static void awaitBadge(String text) {
    await(
        "the badge " + text,
        () -> browser.inWorker("chrome.action.getBadgeText({})").asString().equals(text));
  }

  private static void awaitText(String page, String text) {
    await(
        text, () -> browser.evaluate(page, "document.body?.innerText").asString("").contains(text));
  }
}
