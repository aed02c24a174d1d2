package dev.chromecdp.tests.state;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Json;
import dev.chromecdp.testkit.BrowserTest;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StateTest extends BrowserTest {
  private List<String> browserCookies() {
    return chromium
        .send("Storage.getCookies")
        .path("cookies")
        .valueStream()
        .map(cookie -> cookie.path("name").asString())
        .toList();
  }

  @Test
  void cookiesBelongToTheTabsSite() {
    chromium.send(
        "Storage.setCookies",
        "cookies",
        List.of(
            Json.object("name", "elsewhere", "value", "1", "url", site.other()),
            Json.object("name", "sid", "value", "old", "url", site.origin(), "httpOnly", true),
            Json.object("name", "deep", "value", "1", "url", site.origin(), "path", "/deep")));
    open("<p>x");
    ok("cookie", "set", "sid", "dummy-1");
    ok("cookie", "set", "theme", "dark");
    assertEquals("theme=dark", page("document.cookie"), "sid is still httpOnly");
    assertLacks(ok("cookie", "list") + text("cookie", "list"), "dummy");
    assertHas(
        ok("cookie", "list", "--no-redact"),
        "{\"name\":\"sid\",\"value\":\"dummy-1\",\"domain\":\"127.0.0.1\",\"path\":\"/\",\"secure\":false,\"httpOnly\":true}");
    assertEquals("dummy-1", ok("cookie", "get", "sid").path("value").asString());
    fails(ErrorCode.USAGE, "cookie", "set", "a", "1", "--domain", "localhost");
    fails(ErrorCode.USAGE, "cookie", "set", "a", "1; Domain=localhost");
    fails(ErrorCode.VALUE_REJECTED, "cookie", "set", "big", "x".repeat(5000));
    ok("cookie", "rm", "theme");
    assertEquals("", page("document.cookie"));
    ok("cookie", "clear");
    assertTrue(
        browserCookies().contains("elsewhere")
            && Collections.disjoint(browserCookies(), List.of("sid", "deep")),
        browserCookies()::toString);
  }

  @Test
  void storageIsRedactedBeforeItIsCut() {
    open(
        """
        <script>localStorage.auth_token = 'dummy-1'; localStorage.user = JSON.stringify({name: 'kept', access_token: 'dummy-2'}); localStorage.long = '東'.repeat(9);
        var real = localStorage; Object.defineProperty(window, 'localStorage', {value: null})</script>\
        """);
    assertLacks(
        ok("storage", "local", "list") + text("storage", "local", "list", "--max-value", "34"),
        "dum");
    assertHas(ok("storage", "local", "list"), "kept");
    assertHas(
        ok("storage", "local", "list", "--max-value", "8"),
        "{\"key\":\"long\",\"value\":\"東東\",\"truncated\":true}");
    assertEquals("dummy-1", ok("storage", "local", "get", "auth_token").path("value").asString());
    ok("storage", "session", "set", "draft", "é\n1");
    ok("storage", "local", "rm", "long");
    assertEquals("[\"é\\n1\",2]", page("[sessionStorage.draft, real.length]"));
    fails(ErrorCode.VALUE_REJECTED, "storage", "local", "set", "big", "x".repeat(6_000_000));
    ok("storage", "local", "clear");
    assertEquals("[1,0]", page("[sessionStorage.length, real.length]"));
    ok("nav", "about:blank");
    if (!beyondExtension("nav", "data:text/html,x")) {
      ok("nav", "data:text/html,x");
    }
    assertTrue(
        fails(ErrorCode.TARGET_NOT_FOUND, "storage", "local", "list")
            .path("opaque_origin")
            .asBoolean());
  }

  @Test
  void aLocalFileHasStorageToo() throws IOException {
    ok(
        "open",
        Files.writeString(home.resolve("a.html"), "<script>sessionStorage.k = 'v'</script>")
            .toString());
    assertEquals("v", ok("storage", "session", "get", "k").path("value").asString());
  }

  @Test
  void emulationsReachLaterFramesAndEndTogether() {
    String probe =
        "[matchMedia('(prefers-color-scheme: dark)').matches,"
            + " matchMedia('(prefers-reduced-motion)').matches,"
            + " Intl.DateTimeFormat().resolvedOptions().timeZone, (1000.5).toLocaleString(),"
            + " navigator.language, navigator.userAgent].join(' ')";
    site.serve("/inner", "<script>parent.postMessage(%s, '*')</script>".formatted(probe));
    open(
        "<meta name=viewport content=width=device-width><script>var said; onmessage = e => said ="
            + " e.data</script><iframe src=$OTHER/inner></iframe>");
    String usual = page(probe + " + innerWidth");
    ok("emulate", "device", "iphone-15");
    assertEquals(
        "[393,3,true]", page("[innerWidth, devicePixelRatio, navigator.maxTouchPoints > 0]"));
    ok("emulate", "viewport", "500", "400");
    ok("emulate", "media", "--color-scheme", "dark");
    assertHas(
        text("emulate", "media", "--reduced-motion", "reduce"),
        "media: prefers-color-scheme=dark prefers-reduced-motion=reduce");
    ok("emulate", "timezone", "asia/tokyo");
    ok("emulate", "user-agent", "Checker/1");
    ok("emulate", "locale", "de_de");
    ok("nav", "--reload");
    assertEquals("true true Asia/Tokyo 1.000,5 de-DE Checker/1500", page(probe + " + innerWidth"));
    eventually("true true Asia/Tokyo 1.000,5 de-DE Checker/1", "said");
    ok("emulate", "network", "offline");
    assertEquals("failed", page("fetch('/inner').then(() => 'loaded', () => 'failed')"));
    ok("emulate", "reset");
    eventually(usual, probe + " + innerWidth");
    assertEquals("loaded", page("fetch('/inner').then(() => 'loaded', () => 'failed')"));
  }

  @Test
  void aPlaceNeedsThePermissionWhichIsGivenOnlyOnRequest() {
    open("<p>x");
    String state = "navigator.permissions.query({name: 'geolocation'}).then(p => p.state)";
    ok("emulate", "geo", "1", "2");
    assertNotEquals("granted", page(state));
    if (beyondExtension("emulate", "geo", "--grant", "1", "2")) {
      return;
    }
    ok("emulate", "geo", "--grant", "--", "-33.5", "151");
    assertEquals(
        "-33.5",
        page(
            "new Promise(done => navigator.geolocation.getCurrentPosition(p =>"
                + " done(p.coords.latitude), e => done(e.message)))"));
    ok("emulate", "reset");
    assertNotEquals("granted", page(state));
    fails(ErrorCode.USAGE, "emulate", "geo", "151", "0");
  }

  @Test
  void rawIsNoWayAroundWhatIsRefused() throws IOException {
    open("<p>x");
    assertEquals(
        42,
        ok("raw", "Runtime.evaluate", "{\"expression\":\"6*7\"}")
            .path("result")
            .path("value")
            .asInt());
    if (!beyondExtension("raw", "--list")) {
      assertHas(ok("raw", "--list"), "Page");
    }
    assertHas(fails(ErrorCode.CDP_ERROR, "raw", "Page.nonsense").path("hint"), "name");
    fails(
        ErrorCode.CDP_ERROR,
        "raw",
        "Runtime.evaluate",
        "{\"expression\":\"new Promise(() => {})\",\"awaitPromise\":true}",
        "--timeout",
        "300ms");
    fails(ErrorCode.USAGE, "raw", "Runtime.evaluate", "[]");
    fails(ErrorCode.PERMISSION_DENIED, "raw", "Network.clearBrowserCookies");
    fails(ErrorCode.PERMISSION_DENIED, "raw", "Browser.close", "--browser");
    fails(
        ErrorCode.PERMISSION_DENIED,
        "raw",
        "Storage.clearDataForOrigin",
        "{\"origin\":\"*\",\"storageTypes\":\"all\"}");
    config("[policy]\nallow = [\"127.0.0.1\"]\nupload_roots = [\"~/in\"]\n");
    fails(ErrorCode.PERMISSION_DENIED, "raw", "Network.getAllCookies");
    fails(
        ErrorCode.PERMISSION_DENIED,
        "raw",
        "Page.navigate",
        Json.write(Map.of("url", site.other() + "/never")));
    fails(
        ErrorCode.PERMISSION_DENIED,
        "raw",
        "DOM.setFileInputFiles",
        Json.write(Map.of("files", List.of(Files.createFile(home.resolve("out.txt")).toString()))));
    assertLacks(site.requests(), "/never");
  }
}
