package dev.chromecdp.tests.network;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.testkit.BrowserTest;
import dev.chromecdp.testkit.Site;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RouteTest extends BrowserTest {
  private static final String GET =
      "const get = p => fetch(p).then(r => r.text(), () => 'failed');";

  @BeforeEach
  void openAPageWithAFrameAndAWorker() {
    site.serve(
        "/api",
        exchange ->
            Site.answer(
                exchange,
                200,
                "text/plain",
                "real " + exchange.getRequestHeaders().getFirst("X-A")));
    site.serve(
        "/w.js",
        exchange ->
            Site.answer(
                exchange,
                200,
                "text/javascript",
                GET + "onmessage = e => get(e.data).then(postMessage)"));
    site.serve(
        "/frame",
        "<script>"
            + GET
            + "onmessage = e => get(e.data).then(t => parent.postMessage(t, '*'))</script>");
    open(
        """
        <iframe src=$OTHER/frame></iframe><img src=/a.png><script>%s
        const worker = new Worker('/w.js');
        const ask = p => Promise.all([get(p),
          new Promise(r => { onmessage = e => r(e.data); frames[0].postMessage(p, '*') }),
          new Promise(r => { worker.onmessage = e => r(e.data); worker.postMessage(p) })
        ]).then(String);
        </script>\
        """
            .formatted(GET));
  }

  @Test
  void answersAndBlocksInFramesAndWorkersUntilRemoved() {
    ok("route", "add", "*/API", "--body", "mock");
    assertEquals("mock,mock,mock", page("ask('/api')"));
    ok("nav", "--reload");
    assertEquals("mock,mock,mock", page("ask('/api')"));
    String id = ok("route", "add", "*/a?i", "--block").path("id").asString();
    assertEquals("failed,failed,failed", page("ask('/api')"));
    assertEquals(6, ok("route", "list").at("/routes/1/hits").asInt());
    assertTrue(site.requests().stream().noneMatch(request -> request.target().equals("/api")));
    ok("route", "rm", id);
    fails(ErrorCode.TARGET_NOT_FOUND, "route", "rm", id);
    ok("route", "clear");
    assertEquals("real null,real null,real null", page("ask('/api')"));
  }

  @Test
  void standsInForAnotherOrigin() {
    ok("route", "add", "*/api", "--status", "599", "--header", "X-B=a=b");
    assertEquals(
        "599a=b",
        page(
            ("fetch('%s/api', {method: 'PUT', credentials: 'include', headers: {'X-C': '1'}})"
                    + ".then(r => r.status + r.headers.get('X-B'))")
                .formatted(site.other())));
  }

  @Test
  void theLeanPresetBlocksPicturesOnly() {
    ok("route", "add", "--preset", "lean");
    ok("nav", "--reload");
    assertEquals("real null,real null,real null", page("ask('/api')"));
    assertEquals(
        1, site.requests().stream().filter(request -> request.target().equals("/a.png")).count());
  }

  @Test
  void extraHeadersReachEveryRequestUntilReplaced() {
    assertEquals(1, ok("headers", "set", "X-A=0", "x-a=1=2").path("headers").asInt());
    assertEquals("real 1=2,real 1=2,real 1=2", page("ask('/api')"));
    ok("nav", "--reload");
    assertEquals("real 1=2,real 1=2,real 1=2", page("ask('/api')"));
    ok("headers", "set", "--none");
    assertEquals("real null,real null,real null", page("ask('/api')"));
  }

  @Test
  void keepsToThePolicy() {
    config("[policy]\ndeny = [\"localhost\"]\n");
    ok("route", "add", "*/api", "--body", "mock");
    assertEquals("mock,real null,mock", page("ask('/api')"));
    config("[policy]\nverbs_denied = [\"eval\"]\n");
    fails(ErrorCode.PERMISSION_DENIED, "route", "add", "*", "--body", "x");
    ok("route", "add", "*", "--block");
  }

  @Test
  void refusesBadInput() {
    for (String line :
        List.of(
            "route add *",
            "route add --block",
            "route add /api --block",
            "route add * --block --body x",
            "route add * --status 99",
            "route add * --header a",
            "headers set",
            "headers set a",
            "headers set a:b=c",
            "headers set a=b\nc",
            "headers set Host=a")) {
      fails(ErrorCode.USAGE, line.split(" "));
    }
  }
}
