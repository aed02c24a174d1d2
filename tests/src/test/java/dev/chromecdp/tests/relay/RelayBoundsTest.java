package dev.chromecdp.tests.relay;

import static dev.chromecdp.tests.relay.Libraries.js;
import static dev.chromecdp.tests.relay.Libraries.thrown;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.chromecdp.core.ErrorCode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class RelayBoundsTest extends RelayClient {
  @Test
  void aRefusedOriginCannotBeGoneToReadTypedIntoOrHeard() {
    site.serve(
        "/inner",
        "<body style=margin:0><input autofocus style='width:200px;height:100px'"
            + " oninput='fetch(\"/typed\")' onclick='fetch(\"/clicked\")'><script>onmessage = () =>"
            + " { console.log('private'); fetch('/private').then(() => parent.postMessage(1, '*'))"
            + " }</script>");
    open(
        "<iframe style='position:fixed;left:0;top:100px' src=$OTHER/inner?private></iframe>"
            + FORM);
    config("[policy]\ndeny = [\"localhost\"]\n");
    connect();
    js(
        "heard = []; page.on('console', (said) => heard.push(said.text())); page.on('request',"
            + " (sent) => heard.push(sent.url())); await page.getByText('Go').click()");
    assertEquals("1", page("hits"));
    assertHas(thrown("await page.goto('%s/inner')", site.other()), "not permitted");
    assertHas(thrown("await page.frames()[1].evaluate(() => document.title)"), "not permitted");
    assertHas(thrown("await page.mouse.click(50, 150)"), "not permitted");
    page("document.querySelector('iframe').focus()");
    assertHas(thrown("await page.keyboard.insertText('x')"), "not permitted");
    assertHas(thrown("await page.addInitScript('window.a = 1')"), "policy bounds origins");
    js(
        "await page.evaluate(() => new Promise((done) => { onmessage = done;"
            + " frames[0].postMessage(1, '*'); }).then(() => console.log('public')))");
    String heard = js("return [heard, page.frames().map((frame) => frame.url())]");
    assertHas(heard, "public");
    assertLacks(heard, "private");
    assertLacks(site.requests(), "/typed");
    assertLacks(site.requests(), "/clicked");
  }

  @Test
  void deniedVerbsAndUploadRootsBindTheProtocol() throws IOException {
    Path inside =
        Files.writeString(Files.createDirectory(home.resolve("out")).resolve("a.txt"), "a");
    Path outside = Files.writeString(home.resolve("b.txt"), "b");
    open(FORM + "<input type=file id=file>");
    config("[policy]\nverbs_denied = [\"click\", \"pdf\"]\nupload_roots = [\"~/out\"]\n");
    connect();
    assertHas(
        thrown(
            "const { x, y } = await page.getByText('Go').boundingBox(); await page.mouse.click(x +"
                + " 5, y + 5)"),
        "verbs_denied: click");
    assertHas(thrown("await page.pdf()"), "verbs_denied: pdf");
    js(
        "cdp = await context.newCDPSession(page); objectId = (await cdp.send('Runtime.evaluate', {"
            + " expression: 'file' })).result.objectId");
    js("await cdp.send('DOM.setFileInputFiles', { objectId, files: ['%s'] })", inside);
    assertHas(
        thrown("await cdp.send('DOM.setFileInputFiles', { objectId, files: ['%s'] })", outside),
        "upload_roots");
    assertEquals("a.txt 0", page("file.files[0].name + ' ' + hits"));
  }

  @Test
  void aWorkspaceHasItsOwnTabsAndALentOneUntilThatIsRevoked() {
    String lent = open("/lent", FORM);
    ok("workspace", "new", "w");
    connect("--workspace", "w");
    js("own = await context.newPage()");
    assertEquals(1, ok("--workspace", "w", "list").path("tabs").size());
    ok("workspace", "grant", "w", lent, "--level", "interact");
    assertEquals(1, ok("--workspace", "w", "relay").path("tabs").size());
    ok("workspace", "grant", "w", lent, "--level", "debug");
    until("context.pages().length === 2");
    js(
        "page = context.pages()[1]; await page.getByText('Go').click(); pending = page.evaluate(()"
            + " => new Promise(() => {})).catch((error) => error.message)");
    assertHas(
        thrown(
            "await (await context.newCDPSession(page)).send('Page.setBypassCSP', { enabled: true"
                + " })"),
        "does not cover");
    ok("workspace", "revoke", "w", lent);
    assertHas(js("return pending"), "closed");
    assertEquals("1", page("hits"));
    ok("workspace", "delete", "w");
    until("!browser.isConnected()");
  }

  @Test
  void aLeaseOrAPauseStopsAClientUntilItEnds() {
    String id = open(FORM);
    connect();
    js("await page.getByText('Go').click()");
    ok("--session", "other", "lease", "take", "--target", id);
    assertHas(thrown("await page.getByText('Go').click()"), "other");
    ok("--session", "other", "lease", "release", "--target", id);
    ok("pause");
    assertHas(thrown("await page.mouse.click(1, 1)"), "person");
    ok("resume");
    js("await page.getByText('Go').click()");
    assertEquals("2", page("hits"));
  }

  @Test
  void aReadOnlyWorkspaceNavigatesAndReads() {
    String url = site.serve("/form", FORM);
    ok("workspace", "new", "r", "--read-only");
    connect("--workspace", "r");
    assertHas(
        js("page = await context.newPage(); return (await page.goto('%s')).text()", url),
        "<title>Form");
    assertHas(thrown("await page.mouse.click(1, 1)"), "read-only");
    assertHas(thrown("await page.evaluate(() => hits++)"), "read-only");
    assertHas(
        js("return (await context.newCDPSession(page)).send('Accessibility.getFullAXTree')"),
        "Note");
    assertEquals(
        "0",
        chromium
            .sendTo(
                ok("--workspace", "r", "list").at("/tabs/0/id").asString(),
                "Runtime.evaluate",
                "expression",
                "hits")
            .at("/result/value")
            .toString());
    fails(ErrorCode.PERMISSION_DENIED, "--workspace", "r", "execute", "1");
  }
}
