package dev.chromecdp.tests.state;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Json;
import dev.chromecdp.testkit.BrowserTest;
import dev.chromecdp.testkit.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ContextTest extends BrowserTest {
  private static final String STATE =
      "JSON.stringify([document.cookie.split('; ').sort(), Object.entries(localStorage).sort(),"
          + " Object.entries(sessionStorage).sort()])";

  /** The hash as JavaScript takes it, so that no verdict rests on our own printing. */
  private static final String SEAL =
      """
      (async (envelope) => {
        const print = (v) => Array.isArray(v) ? `[${v.map(print)}]`
          : v && typeof v === 'object' ? `{${Object.keys(v).sort().map((k) => `${print(k)}:${print(v[k])}`)}}`
          : JSON.stringify(v);
        delete envelope.integrity;
        const hash = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(print(envelope)));
        const integrity = [...new Uint8Array(hash)].map((b) => b.toString(16).padStart(2, '0')).join('');
        return JSON.stringify({ ...envelope, integrity }, null, 2);
      })\
      """;

  @AfterEach
  void signOut() {
    chromium.send("Storage.clearCookies");
  }

  private String sealed(String fields) throws IOException {
    String text =
        page(
            SEAL
                + "({ version: 1, origin: '%s', capturedAt: 1.7e12, cookies: [], %s })"
                    .formatted(site.origin(), fields));
    return Files.writeString(home.resolve("made.json"), text).toString();
  }

  private static String cookie(String name, String more) {
    return "{ name: '%s', value: 'v', domain: '127.0.0.1', path: '/', expires: -1, %s }"
        .formatted(name, more);
  }

  private String signInAndExport() {
    site.serve(
        "/login",
        exchange -> {
          exchange
              .getResponseHeaders()
              .add("Set-Cookie", "sid=abc; HttpOnly; Max-Age=9000; SameSite=Strict");
          Site.answer(exchange, 200, "text/plain", "");
        });
    open("<p>In");
    page(
        """
        document.cookie = 'theme=dark'; document.cookie = 'chip=1; Secure; Partitioned';
        localStorage[10] = 'é😀\\u2028\\x1f\\x7f"/\\ud800'; localStorage[9] = ''; sessionStorage.s = 1;
        fetch('/login').then(() => 1)\
        """);
    ok("context", "export", "-o", "c.json");
    return page(STATE);
  }

  private void assertHoldsTheExport(String state) {
    assertEquals(state, page(STATE));
    assertEquals(text("context", "fingerprint", "c.json"), text("context", "fingerprint"));
  }

  @Test
  void theFingerprintMatchesThePublishedOne() throws IOException {
    open("");
    String file =
        sealed(
            "origin: 'https://a.test', localStorage: { k: 'v1' }, cookies: [%s]"
                .formatted(
                    cookie(
                        "sid",
                        "value: 'abc', domain: 'a.test', httpOnly: true, secure: true, sameSite:"
                            + " 'Lax'")));
    variables.put("CHROME_CDP_PORT_FILE", home.resolve("none").toString());
    String hash = "1887a16660bab0294572ce2d8b75f4ef863101b9495a61993e069afb7ded920d";
    assertEquals(hash, text("context", "fingerprint", file));
    String wrapped = "{\"envelope\":\r\n" + Files.readString(Path.of(file)) + "}";
    for (byte[] bytes : List.of(("\uFEFF" + wrapped).getBytes(UTF_8), wrapped.getBytes(UTF_16))) {
      Files.write(Path.of(file), bytes);
      assertEquals(hash, text("context", "fingerprint", file));
    }
  }

  @Test
  void anImportReplacesWhatTheOriginHas() throws IOException {
    String state = signInAndExport();
    Path file = home.resolve("c.json");
    assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
    assertEquals(
        Json.parse(Files.readString(file)).path("integrity"),
        Json.parse(page(SEAL + "(" + Files.readString(file) + ")")).path("integrity"));
    ok("cookie", "clear");
    page(
        "document.cookie = 'extra=1', localStorage.extra = localStorage[10] = sessionStorage.s ="
            + " 2");
    JsonNode result = ok("context", "import", "c.json", "--strict-origin");
    assertEquals("3 3", result.path("applied_cookies") + " " + result.path("applied_storage_keys"));
    assertHoldsTheExport(state);
  }

  @Test
  void aBlankTabIsSignedInWithoutTheSiteOrItsWorkerHearingOfIt() {
    String state = signInAndExport();
    site.serve(
        "/sw.js",
        exchange ->
            Site.answer(
                exchange,
                200,
                "text/javascript",
                "onfetch = e => { if (e.request.url.includes('well-known'))"
                    + " e.respondWith(Response.redirect('/away')) }"));
    page(
        "navigator.serviceWorker.register('/sw.js'), navigator.serviceWorker.ready.then(() =>"
            + " localStorage.clear())");
    ok("cookie", "clear");
    open("/other", "");
    ok("nav", "about:blank");
    config("[policy]\nallow = [\"127.0.0.1\"]\n");
    fails(ErrorCode.USAGE, "context", "import", "c.json", "--strict-origin");
    ok("context", "import", "c.json");
    assertEquals("about:blank", page("location.href"));
    assertLacks(site.requests(), "well-known");
    assertLacks(site.requests(), "away");
    ok("nav", site.origin() + "/page");
    assertHoldsTheExport(state);
  }

  @Test
  void aTabOnAnotherSiteStaysAsItIs() {
    signInAndExport();
    page("localStorage.clear()");
    ok("cookie", "clear");
    ok("nav", site.other() + "/page");
    page("document.cookie = 'own=1', localStorage.own = sessionStorage.own = window.kept = 1");
    String own = page(STATE);
    List<String> tabs = chromium.tabs();
    assertEquals(1, ok("context", "import", "c.json").path("skipped_session_keys").asInt());
    assertEquals(
        List.of(own, "1", tabs.size()), List.of(page(STATE), page("kept"), chromium.tabs().size()));
    ok("nav", site.origin() + "/page");
    assertHoldsTheExport(page(STATE));
  }

  @Test
  void anIsolatedWorkspaceIsSignedInAlone() {
    signInAndExport();
    ok("cookie", "clear");
    page("localStorage.clear()");
    String persons = page(STATE);
    ok("workspace", "new", "apart", "--isolate");
    variables.put("CHROME_CDP_WORKSPACE", "apart");
    if (beyondExtension("open", "about:blank")) {
      return;
    }
    for (String start : List.of("about:blank", site.other() + "/page")) {
      ok("open", start);
      ok("context", "import", "c.json");
      ok("nav", site.origin() + "/page");
      assertEquals("abc", ok("cookie", "get", "sid").path("value").asString());
      assertEquals(2, ok("storage", "local", "list").path("count").asInt());
      ok("cookie", "clear");
      ok("storage", "local", "clear");
    }
    variables.clear();
    ok("workspace", "delete", "apart");
    assertEquals(persons, page(STATE));
  }

  @Test
  void expiredAndForeignCookiesAreLeftOut() throws IOException {
    open("");
    String file =
        sealed(
            "viewport: { width: 1e21, height: 1e-7 }, cookies: [%s, %s, %s]"
                .formatted(
                    cookie("kept", "expires: Date.now() / 1000 + 99.123456"),
                    cookie("old", "expires: 1e9"),
                    cookie("far", "domain: 'localhost'")));
    config("[policy]\nallow = [\"127.0.0.1\"]\n");
    fails(ErrorCode.PERMISSION_DENIED, "context", "import", file);
    assertEquals("", page("document.cookie"));
    config("");
    assertHas(
        text("context", "import", file), "left out 1 expired cookie\nleft out 1 cookie of other");
    assertEquals("kept=v", page("document.cookie"));
    assertLacks(chromium.send("Storage.getCookies"), "\"far\"");
  }

  @Test
  void whatIsRefusedChangesNothing() throws IOException {
    String state = signInAndExport();
    Files.writeString(
        home.resolve("bad.json"), Files.readString(home.resolve("c.json")).replace("dark", "dusk"));
    assertHas(fails(ErrorCode.USAGE, "context", "import", "bad.json"), "integrity hash");
    assertHas(fails(ErrorCode.USAGE, "context", "import", sealed("version: 2")), "version 1");
    assertEquals(
        "[\"origin must be an http or https origin\",\"cookies[0].value must be text\","
            + "\"localStorage[\\\"k\\\"] must be text\"]",
        fails(
                ErrorCode.USAGE,
                "context",
                "import",
                sealed(
                    "origin: 'file:///', localStorage: { k: 1 }, cookies: [%s]"
                        .formatted(cookie("a", "value: 1"))))
            .path("problems")
            .toString());
    for (String fields :
        List.of(
            "localStorage: { a: '1' }, cookies: [%s, %s]"
                .formatted(cookie("a", ""), cookie("__Host-b", "")),
            "sessionStorage: { a: '1', b: 'x'.repeat(5.3e6) }")) {
      assertHas(
          fails(ErrorCode.VALUE_REJECTED, "context", "import", sealed(fields)),
          "\"restored\":true");
      assertHoldsTheExport(state);
    }
  }
}
