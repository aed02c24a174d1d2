package dev.chromecdp.tests.relay;

import static dev.chromecdp.tests.relay.Libraries.js;
import static dev.chromecdp.tests.relay.Libraries.thrown;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.testkit.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RelayTest extends RelayClient {
  @Test
  void playwrightDrivesTheCurrentTabWithItsFramesAndPopupsAndSeesNoOther() {
    String personal = open("/personal", "<title>Personal</title>");
    site.serve("/inner", "<button onclick='parent.postMessage(1, \"*\")'>Inner</button>");
    site.serve("/popup", "<title>Popup</title>");
    open(
        FORM
            + "<iframe src=$OTHER/inner></iframe><a href=/popup"
            + " target=_blank>More</a><script>onmessage = () => hits += 10</script>");
    List<String> front = front();
    connect();
    assertEquals(
        "[\"Form\"]", js("return Promise.all(context.pages().map((each) => each.title()))"));
    js(
        "await page.getByLabel('Note').fill('tea'); await page.getByText('Go').click(); await"
            + " page.frameLocator('iframe').getByText('Inner').click(); await page.bringToFront()");
    eventually("tea 11", "note.value + ' ' + hits");
    assertEquals(
        "Popup",
        js(
            "const [popup] = await Promise.all([page.waitForEvent('popup'),"
                + " page.getByText('More').click()]); await popup.waitForLoadState(); return"
                + " popup.title()"));
    assertEquals(
        "Popup",
        js(
            "const more = await context.newPage(); await more.goto('%s/popup'); const title = await"
                + " more.title(); await more.close(); return title",
            site.origin()));
    js("root = await browser.newBrowserCDPSession()");
    assertEquals("2", js("return (await root.send('Target.getTargets')).targetInfos.length"));
    for (String method : List.of("attachToTarget", "closeTarget", "getTargetInfo")) {
      assertHas(
          thrown(
              "await root.send('Target.%s', { targetId: '%s', flatten: true })", method, personal),
          "no such tab");
    }
    assertEquals(front, front());
  }

  @Test
  void puppeteerAndPlaywrightComeAndGoWithoutChangingTheTabOrOurCapture() {
    open(FORM);
    ok("emulate", "media", "--color-scheme", "dark");
    String look = "[innerWidth, matchMedia('(prefers-color-scheme: dark)').matches].join()";
    String before = page(look);
    String url = connect();
    js(
        "other = await puppeteer.connect({ browserWSEndpoint: '%s' }); [tab] = await other.pages();"
            + " await tab.click('button'); await tab.type('input', 'ab')",
        url);
    assertEquals(before, page(look));
    assertEquals(
        "Form",
        js(
            "const fresh = await other.newPage(); await fresh.goto('%s/page'); const title = await"
                + " fresh.title(); await fresh.close(); return title",
            site.origin()));
    js(
        "await other.close(); await page.getByText('Go').click(); await page.evaluate(() =>"
            + " console.log('during')); await browser.close()");
    assertEquals("ab 2", page("note.value + ' ' + (console.log('after'), hits)"));
    assertHas(ok("console"), "during");
    assertHas(ok("console"), "after");
  }

  @Test
  void theBrowserCannotBeWipedAndOtherSitesKeepTheirCookies() {
    ok(
        "open",
        site.serve("/other", "<script>document.cookie = 'theirs=1'</script>")
            .replace(site.origin(), site.other()));
    open("<script>document.cookie = 'mine=1'</script>");
    connect();
    assertHas(thrown("await context.clearCookies()"), "would wipe");
    js("cdp = await context.newCDPSession(page)");
    for (String method :
        List.of("Browser.close", "Network.clearBrowserCookies", "Page.crash", "Tracing.start")) {
      assertHas(thrown("await cdp.send('%s')", method), "the relay refuses");
    }
    String seen = js("return [await context.cookies(), await cdp.send('Network.getAllCookies')]");
    assertHas(seen, "mine");
    assertLacks(seen, "theirs");
    assertHas(
        thrown("await context.addCookies([{ name: 'a', value: 'b', url: '%s' }])", site.other()),
        "take a tab to that site");
    js("await context.addCookies([{ name: 'added', value: '2', url: '%s' }])", site.origin());
    assertHas(page("document.cookie"), "added=2");
    assertHas(chromium.send("Storage.getCookies"), "theirs");
  }

  @Test
  void aNewContextIsSignedOutAndEndsWithItsClient() {
    open("<script>document.cookie = 'mine=1'</script>");
    List<String> tabs = chromium.tabs();
    connect();
    if (VIA_EXTENSION) {
      assertHas(js("return browser.newContext().catch(String)"), "an extension cannot");
      return;
    }
    assertEquals(
        "[\"\",500]",
        js(
            "const own = await browser.newContext({ viewport: { width: 500, height: 400 } }); await"
                + " own.clearCookies(); const tab = await own.newPage(); await tab.goto('%s');"
                + " return tab.evaluate(() => [document.cookie, innerWidth])",
            site.serve("/plain", "")));
    ok("relay", "--close");
    until("!browser.isConnected()");
    Deadline deadline = Deadline.in(Duration.ofSeconds(10));
    while (chromium.tabs().size() > tabs.size()) {
      deadline.check("the context to close");
      deadline.pause(Duration.ofMillis(20));
    }
  }

  @Test
  void aDownloadStaysWhereThePersonsGoAndTheClientGetsACopy() throws IOException {
    Path persons = Files.createDirectory(home.resolve("Downloads"));
    chromium.send(
        "Browser.setDownloadBehavior", "behavior", "allow", "downloadPath", persons.toString());
    site.serve("/a.csv", exchange -> Site.answer(exchange, 200, "text/csv", "a,b"));
    open("<a href=/a.csv download>Export</a>");
    connect();
    assertEquals(
        "a,b",
        js(
            "const [file] = await Promise.all([page.waitForEvent('download'), page.click('a')]);"
                + " return fs.readFileSync(await file.path(), 'utf8')"));
    assertEquals("a,b", Files.readString(persons.resolve("a.csv")));
  }

  @Test
  void onlyTheSecretAddressOpensAndNotWithoutTheDaemonsLeave() {
    open(FORM);
    String url = ok("relay").path("url").asString();
    assertEquals(url, ok("relay").path("url").asString());
    assertHas(
        thrown("await chromium.connectOverCDP('%s')", url.substring(0, url.length() - 1)), "404");
    ok("relay", "--close");
    assertHas(thrown("await chromium.connectOverCDP('%s')", url), "404");
    for (String denied : List.of("eval", "raw")) {
      config("[policy]\nverbs_denied = [\"%s\"]\n".formatted(denied));
      fails(ErrorCode.PERMISSION_DENIED, "relay");
      fails(ErrorCode.PERMISSION_DENIED, "execute", "1");
    }
  }

  private List<String> front() {
    return chromium
        .send("Target.getTargets", "filter", List.of(Map.of("type", "tab")))
        .path("targetInfos")
        .valueStream()
        .filter(tab -> tab.path("embedderData").path("tabActive").asBoolean(false))
        .map(tab -> tab.path("targetId").asString())
        .toList();
  }
}
