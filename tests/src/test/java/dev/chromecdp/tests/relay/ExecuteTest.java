package dev.chromecdp.tests.relay;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.Audience;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Json;
import dev.chromecdp.testkit.BrowserTest;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ExecuteTest extends BrowserTest {
  private static final Path INSTALLED = Libraries.ROOT.resolve("node_modules");

  @BeforeEach
  void findNode() {
    variables.put("PATH", System.getenv("PATH"));
  }

  @AfterEach
  void endTheHost() {
    ok("execute", "--reset");
  }

  @Test
  void goingBackToAPageThatChromeKeptIsALoad() throws IOException {
    install();
    String next = site.serve("/next", "<h1>Next</h1>");
    open("<h1>First</h1>");
    ok("execute", "await page.goto('%s')".formatted(next));
    assertEquals(
        "First",
        text("execute", "await page.goBack(); return page.innerText('h1')")
            .lines()
            .findFirst()
            .orElseThrow());
  }

  @Test
  void codeActsReturnsLogsAndKeepsItsState() throws IOException {
    install();
    site.serve("/inner", "<button onclick='parent.postMessage(1, \"*\")'>Inner</button>");
    open(
        RelayClient.FORM
            + "<input id=due type=date><iframe src=$OTHER/inner></iframe><script>onmessage = () =>"
            + " hits += 10</script>");
    assertEquals("Form", text("execute", "page.title();"));
    JsonNode result =
        ok(
            "execute",
            "const page = context.pages()[0]; state.n = 7n; console.log('mine'); await"
                + " page.evaluate(() => { console.warn('its'); confirm('Sure?'); location.hash ="
                + " 'x' }); await page.waitForURL(/#x/); return { set: new Set([1]), page }");
    assertEquals("[1]", result.path("value").path("set").toString());
    assertEquals(
        List.of("mine", "its", "confirm dialog \"Sure?\": dismissed"),
        result.path("logs").findValuesAsString("text"));
    assertEquals(site.origin() + "/page#x", result.path("changes").path("url").asString());
    assertEquals("7", text("execute", "state.n"));

    String outline = text("execute", "snapshot({ interactive: true })");
    ok(
        "execute",
        "await ref('%s').click(); await ref('%s').click(); await fillInput(page.getByLabel('Note'), 'tea'); await fillInputs(page, { '#due': '2027-03-09' })"
            .formatted(ref(outline, "Go"), ref(outline, "Inner")));
    eventually("11 tea 2027-03-09", "[hits, note.value, due.value].join(' ')");
    assertHas(text("execute", "ariaSnapshot()"), "button \"Go\"");
    JsonNode shots =
        ok("execute", "[await page.screenshot(), await screenshotWithLabels()]").path("value");
    assertEquals(
        shots.path(0).path("width").asInt(),
        ImageIO.read(new File(shots.path(0).path("path").asString())).getWidth());
    assertHas(shots.path(1).path("labels"), "Go");

    page("document.querySelector('button').textContent = 'Delete'");
    fails(ErrorCode.STALE_REF, "execute", "ref('%s').click()".formatted(ref(outline, "Go")));
    fails(ErrorCode.PERMISSION_DENIED, "execute", "context.clearCookies()");
    fails(ErrorCode.USAGE, "execute", "page.title(");
    assertHas(
        fails(ErrorCode.GENERIC, "execute", "1;\nthrow new RangeError('no')"),
        "RangeError (line 2): no");
    assertHas(
        fails(ErrorCode.TARGET_TIMEOUT, "execute", "page.click('#none')", "--timeout", "1500ms"),
        "waiting for locator");
    Files.writeString(home.resolve("code.js"), "\uFEFF// A comment\r\nreturn state.n\r\n");
    assertEquals("7", text("execute", "--file", "code.js"));
    config("[policy]\nverbs_denied = [\"click\"]\n");
    fails(ErrorCode.PERMISSION_DENIED, "execute", "page.click('button', { timeout: 1500 })");
  }

  @Test
  void aPopupIsToldOfOnceAndAPasswordNever() throws IOException {
    install();
    String popup = site.serve("/popup", "Popup");
    open(
        """
        <a href=/popup target=_blank>More</a><input aria-label=Note value=plain>
        <input type=password id=pw aria-label=One value=hunter2>
        <input type=password aria-label=Two placeholder=Again value='"hunter:  3'>
        """);
    String outlines = text("execute", "await ariaSnapshot() + await ariaSnapshot('#pw')");
    assertHas(outlines, "plain");
    assertLacks(outlines, "hunter");
    assertEquals(
        List.of(popup),
        ok("execute", "page.click('a')").at("/changes/new_tabs").findValuesAsString("url"));
    assertLacks(
        ok("execute", "while (context.pages().length < 2) await page.waitForTimeout(10)"),
        "new_tabs");
  }

  @Test
  void codeThatHangsIsStoppedAndTheNextWorks() throws IOException {
    install();
    long pid = ok("execute", "process.pid").path("value").asLong();
    JsonNode error =
        fails(
            ErrorCode.TARGET_TIMEOUT,
            "execute",
            "console.log('began'); page.evaluate('for (;;);'); await page.waitForTimeout(200); for"
                + " (;;);",
            "--timeout",
            "1s");
    assertHas(error.path("logs"), "began");
    assertFalse(ProcessHandle.of(pid).isPresent());
    if (VIA_EXTENSION) { // It cannot stop the page's own loop.
      ok("close");
    }
    assertEquals("2", text("execute", "page.evaluate(() => 1 + 1)"));
    assertHas(fails(ErrorCode.GENERIC, "execute", "process.exit()"), "Node ended");
  }

  @Test
  void theTimeOfAHandoffDoesNotCount() throws IOException {
    install();
    open(RelayClient.FORM);
    ok("execute", "1");
    assertEquals(
        "target_timeout",
        text(
            "execute",
            "const code = await handoff('Sign in', { timeoutMs: 2500 }).catch((error) =>"
                + " error.code); await page.getByText('Go').click(); return code",
            "--timeout",
            "2400ms"));
    assertEquals("1", page("hits"));
  }

  @Test
  void whatIsMissingIsNamedAndAFailedInstallLeavesNothing() throws IOException {
    assertHas(fails(ErrorCode.USAGE, "execute", "1"), "execute --install");
    variables.put("PATH", home.toString());
    assertHas(fails(ErrorCode.USAGE, "execute", "1"), "install Node");
    npm("echo offline; exit 1");
    assertHas(fails(ErrorCode.GENERIC, "execute", "--install"), "offline");
    assertEquals(0, home.resolve(".local/share/chrome-cdp").toFile().list().length);
  }

  @Test
  void anAssistantIsShownScreenshotsAndARemoteOneIsRefused() throws IOException {
    install();
    open(RelayClient.FORM);
    config("[policy]\nallow = [\"127.0.0.1\"]\n");
    variables.put("CALLER_WANTS_TEXT", "1");
    variables.putAll(assistant(Audience.ANYONE));
    fails(ErrorCode.USAGE, "execute", "1");
    variables.putAll(assistant(Audience.LOCAL));
    JsonNode reply =
        envelope(
            0,
            "execute",
            "({ plain: await page.screenshot(), labelled: await screenshotWithLabels() })");
    assertEquals(2, reply.path("images").size());
    assertLacks(reply.path("result"), "path");
  }

  private Map<String, String> assistant(Audience who) {
    return Map.of("CALLER_AUDIENCE", who.name(), "CALLER_SCRIPTS", "1");
  }

  /** With an npm that gives the tests' own copy, if it is asked for just that version. */
  private void install() throws IOException {
    String version =
        Json.parse(Files.readString(INSTALLED.resolve("playwright-core/package.json")))
            .path("version")
            .asString();
    npm(
        "case \"$*\" in *--ignore-scripts*playwright-core@%s) ln -s '%s' .;; esac"
            .formatted(version, INSTALLED));
    ok("execute", "--install");
  }

  private void npm(String script) throws IOException {
    assertTrue(
        Files.writeString(home.resolve("npm"), "#!/bin/sh\n" + script)
            .toFile()
            .setExecutable(true));
    variables.put("PATH", home + File.pathSeparator + System.getenv("PATH"));
  }

  private static String ref(String outline, String name) {
    return outline
        .lines()
        .filter(line -> line.contains('"' + name + '"'))
        .findFirst()
        .orElseThrow()
        .replaceFirst(".*\\b(e\\d+)\\b.*", "$1");
  }
}
