package dev.chromecdp.tests.network;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Json;
import dev.chromecdp.testkit.BrowserTest;
import dev.chromecdp.testkit.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class NetTest extends BrowserTest {
  @BeforeEach
  void serveAnApi() {
    site.serve(
        "/api",
        exchange -> {
          exchange.getResponseHeaders().add("Set-Cookie", "s=dummy-1");
          Site.answer(exchange, 200, "application/json", "{\"a\":\"kept\",\"token\":\"dummy-2\"}");
        });
    site.serve("/frame", "<script>fetch('/api?frame')</script>");
  }

  @Test
  void seesFramesWorkersRedirectsAndSocketsFromTheFirstRequest() {
    site.serve(
        "/w.js", exchange -> Site.answer(exchange, 200, "text/javascript", "fetch('/api?worker')"));
    site.serve(
        "/hop",
        exchange -> {
          exchange.getResponseHeaders().add("Location", "/api?code=dummy-3");
          Site.answer(exchange, 302, "text/plain", "");
        });
    open(
        "<iframe src=$OTHER/frame></iframe><script>new Worker('/w.js'); fetch('/hop');"
            + " new WebSocket('ws://' + location.host + '/socket')</script>");
    for (String part : List.of("/page", "?frame", "?worker", "?code=", "/w.js")) {
      assertEquals(200, request(part).path("status").asInt(), part);
    }
    assertHas(request("?frame", "--body").path("response_body"), "kept");
    assertHas(request("?worker", "--body").path("response_body"), "kept");
    JsonNode hop = request("/hop", "--headers");
    assertEquals("/api?code=<redacted>", hop.at("/response_headers/location").asString());
    assertTrue(request("/socket", "--type", "websocket").path("failed").asBoolean());
  }

  @Test
  void seesWhatServiceAndSharedWorkersAskForButAWorkspaceDoesNot() {
    String ask = "const ask = path => fetch(path).then(r => r.text());";
    site.serve(
        "/service.js",
        exchange ->
            Site.answer(
                exchange,
                200,
                "text/javascript",
                ask
                    + "onmessage = e => e.waitUntil(ask(e.data).then(t =>"
                    + " e.source.postMessage(t)))"));
    site.serve(
        "/shared.js",
        exchange ->
            Site.answer(
                exchange,
                200,
                "text/javascript",
                ask
                    + "onconnect = ({ports: [p]}) => p.onmessage = e => ask(e.data).then(t =>"
                    + " p.postMessage(t))"));
    open(
        """
        <script>
        const {port} = new SharedWorker('/shared.js'), service = navigator.serviceWorker;
        service.register('/service.js');
        const ask = () => Promise.all([
          new Promise(r => { port.onmessage = r; port.postMessage('/api?shared') }),
          new Promise(r => { service.onmessage = r; service.ready.then(s => s.active.postMessage('/api?service')) })
        ]).then(() => true);
        </script>\
        """);
    if (!VIA_EXTENSION) {
      // Chrome does not hold a shared worker back until we listen.
      Deadline deadline = Deadline.in(Duration.ofSeconds(20));
      do {
        deadline.check("the workers' requests");
        page("ask()");
      } while (!text("net").contains("?shared") || !text("net").contains("?service"));
      assertTrue(request("?shared").path("from_worker").asBoolean());
      assertHas(request("?service", "--body").path("response_body"), "kept");
      assertFalse(request("/page").has("from_worker"));
    }
    ok("workspace", "new", "apart");
    ok("open", site.origin() + "/page", "--workspace", "apart");
    ok("eval", "--await", "ask()", "--workspace", "apart");
    assertLacks(ok("net", "--workspace", "apart"), "/api");
  }

  @Test
  void aBodyThatChromeDidNotKeepIsNotCalledEmpty() {
    open("<p>x");
    page("fetch('/api?blob').then(r => r.blob()).then(b => b.size)");
    JsonNode request = request("?blob", "--body");
    assertTrue(
        request.path("body_unavailable").asBoolean(false)
            || request.path("response_body").asString().contains("kept"),
        request::toString);
  }

  @Test
  void withholdsCredentialsEverywhereUnlessTold() throws IOException {
    open("<p>x");
    page(
        """
        (async () => {
          const form = new FormData();
          form.set('password', 'dummy-3');
          for (const body of [form, new URLSearchParams(form), new Blob(['{"secret":"dummy-4"}'])])
            await (await fetch('/api?key=dummy-5&a[]=1', {method: 'POST', body,
              headers: {Authorization: 'dummy-6'}})).text();
        })()\
        """);
    JsonNode listing = ok("net", "--xhr", "--headers", "--body");
    assertEquals(3, listing.path("count").asInt());
    assertEquals("<redacted>", listing.at("/requests/2/request_headers/cookie").asString());
    assertLacks(listing, "dummy");
    assertLacks(text("net", "--headers", "--body"), "dummy");
    assertLacks(ok("net"), "_headers");
    String raw = ok("net", "--headers", "--body", "--no-redact").toString();
    for (int i = 1; i <= 6; i++) {
      assertHas(raw, "dummy-" + i);
    }
    assertEquals(3, ok("net", "--xhr", "--body", "--har", "a.har").path("entries").asInt());
    Path file = home.resolve("a.har");
    assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
    JsonNode entry = Json.parse(Files.readString(file)).at("/log/entries/0");
    assertHas(entry.at("/request/url"), "?key=%3Credacted%3E&a%5B%5D=1");
    assertHas(entry.at("/response/content/text"), "kept");
    assertLacks(Files.readString(file), "dummy");
  }

  @Test
  void cutsBodiesAndSaysWhichAreNotText() {
    variables.put("CHROME_CDP_NET_MAX_BODY", "25");
    open("<p>x");
    page("fetch('/api', {method: 'POST', body: new Uint8Array([255, 254])}).then(r => r.text())");
    JsonNode request = request("/api", "--body");
    assertEquals("{\"a\":\"kept\",\"token\":\"<red", request.path("response_body").asString());
    assertTrue(request.path("body_truncated").asBoolean());
    assertTrue(request.path("request_body").isNull());
    assertTrue(request.path("request_body_unavailable").asBoolean());
  }

  @Test
  void isBoundedAndAFailedWriteKeepsTheBuffer() {
    variables.put("CHROME_CDP_NET_BUFFER", "5");
    open("<link rel=icon href=data:,>");
    ok("net", "--clear");
    page("Promise.all([...Array(12).keys()].map(i => fetch('/api?' + i).then(r => r.text())))");
    request("/api?11");
    fails(ErrorCode.GENERIC, "net", "--clear", "--har", "none/a.har");
    JsonNode listing = ok("net", "--limit", "2", "--clear");
    assertEquals(5, listing.path("buffered").asInt());
    assertEquals(7, listing.path("dropped").asInt());
    assertTrue(listing.path("truncated").asBoolean());
    assertHas(listing.at("/requests/1/url"), "/api?11");
    assertEquals(0, ok("net").path("buffered").asInt());
  }

  @Test
  void tellsPendingFromFailedAndWorksUnderADialog() {
    site.serve("/slow", _ -> {});
    open("<script>fetch('/slow'); fetch('/missing')</script>");
    assertEquals(404, ok("net", "wait", "--failed", "--xhr").at("/request/status").asInt());
    assertEquals(1, ok("net", "--url", "slow", "--status", "2xx").path("pending").asInt());
    assertHas(
        fails(
                ErrorCode.TARGET_TIMEOUT,
                "wait",
                "--request",
                "/missing",
                "--status",
                "2xx",
                "--timeout",
                "200ms")
            .path("candidates"),
        "404");
    run("eval", "alert(1)");
    JsonNode failed = envelope(1, "net", "--failed", "--xhr", "--body", "--fail-on-match");
    assertTrue(failed.at("/result/requests/0/body_unavailable").asBoolean());
    ok("dialog", "accept");
    ok("nav", site.serve("/next", "<p>next"));
    assertEquals(0, ok("net", "--url", "slow").path("pending").asInt());
  }

  @Test
  void aFetchWhoseBodyIsNeverReadIsCompleteAndAStreamIsNot() {
    site.serve(
        "/save",
        exchange -> {
          exchange.getResponseHeaders().add("Cache-Control", "no-store");
          Site.answer(exchange, 201, "text/plain", "saved");
        });
    site.serve(
        "/stream",
        exchange -> {
          exchange.getResponseHeaders().add("Cache-Control", "no-store");
          exchange.sendResponseHeaders(200, 0);
          exchange.getResponseBody().write("start".getBytes(UTF_8));
          exchange.getResponseBody().flush();
        });
    open("<p>x");
    page(
        "fetch('/stream').then(r => (window.reader = r.body.getReader()).read()).then(() =>"
            + " 'read')");
    page("fetch('/save', {method: 'POST'}).then(r => (window.kept = r).statusText)");
    assertFalse(request("/save", "--status", "2xx", "--method", "post").path("failed").asBoolean());
    assertEquals("saved", request("/save", "--body").path("response_body").asString());
    assertEquals(
        "saved", ok("net", "--url", "/save", "--body").at("/requests/0/response_body").asString());
    assertEquals(1, ok("net", "--url", "/stream").path("pending").asInt());
  }

  @Test
  void anEmptyAnswerIsNoFailure() {
    site.serve("/empty", exchange -> Site.answer(exchange, 200, "text/plain", ""));
    site.serve(
        "/chunked",
        exchange -> {
          exchange.sendResponseHeaders(200, 0);
          exchange.close();
        });
    open("<script>fetch('/empty'); fetch('/chunked')</script>");
    assertFalse(request("/empty").path("failed").asBoolean());
    assertFalse(request("/chunked").path("failed").asBoolean());
  }

  @Test
  void showsNothingThatARefusedFrameFetched() {
    open(
        "<iframe src=$OTHER/frame></iframe><script>fetch('$OTHER/api?mine', {mode:"
            + " 'no-cors'})</script>");
    request("?frame");
    request("?mine");
    config("[policy]\ndeny = [\"localhost\"]\n");
    JsonNode listing = ok("net", "--xhr", "--headers", "--body", "--no-redact");
    assertEquals(1, listing.path("count").asInt());
    assertEquals(site.other(), listing.at("/requests/0/url").asString());
    assertLacks(listing, "dummy");
    assertEquals(0, ok("net", "--url", "re:frame|mine").path("count").asInt());
  }

  @Test
  void refusesBadFlags() {
    for (String line :
        List.of(
            "net --status fine",
            "net --type movie",
            "net --url re:(",
            "net --since soon",
            "net --limit -1",
            "net --har=",
            "net --follow --har a",
            "net --follow --fail-on-match",
            "net wait --status 200",
            "wait --text a --status 200")) {
      fails(ErrorCode.USAGE, line.split(" "));
    }
  }

  private JsonNode request(String part, String... flags) {
    return ok(Stream.concat(Stream.of("wait", "--request", part), Stream.of(flags))
            .toArray(String[]::new))
        .path("request");
  }
}
