package dev.chromecdp.tests.console;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.testkit.BrowserTest;
import dev.chromecdp.testkit.Site;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ConsoleTest extends BrowserTest {
  @BeforeEach
  void serveAnIcon() {
    site.serve("/favicon.ico", exchange -> Site.answer(exchange, 204, "image/png", ""));
  }

  @Test
  void formatsAndPreviewsAsDevToolsDoes() {
    open(
        """
        <script>
        console.log('%s has %d%% %cof %o', 'tea', 4.7, 'color:red', [1, , {}], 'more');
        console.log({a: 'x', f() {}}, new Map([[1, {b: null}]]), 10n, null, undefined);
        console.log('100%d');
        console.assert(false, 'why');
        console.clear();
        </script>\
        """);
    assertEquals(
        List.of(
            "tea has 4% of [1, empty, {…}] more",
            "{a: 'x', f: ƒ} Map(1) {1 => {b: null}} 10n null undefined",
            "100%d",
            "Assertion failed: why"),
        texts());
  }

  @Test
  void exceptionsHaveStacksAndAHandledRejectionIsTakenBack() {
    open("<script>var late = Promise.reject('late'); (function pay() { null.x })()</script>");
    awaitCount(2);
    page("late.catch(() => {})");
    awaitCount(1);
    JsonNode message = ok("console").path("messages").path(0);
    assertEquals("exception", message.path("source").asString());
    assertHas(message.path("text"), "Uncaught TypeError");
    assertHas(message.path("stack"), "at pay (");
  }

  @Test
  void framesAndWorkersAreHeardOnceAndJudgedByTheirOrigin() {
    site.serve("/w.js", it -> Site.answer(it, 200, "text/javascript", "console.log('worker')"));
    site.serve("/frame", "<script>console.log('frame'); new Worker('/w.js')</script><img src=/no>");
    open("<script>console.log('top'); new Worker('/w.js')</script><iframe src=$OTHER/frame>");
    awaitCount(5);
    assertEquals(List.of("top", "worker"), texts("--allow", "127.0.0.1"));
  }

  @Test
  void filtersApplyBeforeTheLimit() {
    open(
        "<script>for (const n of [1, 2]) for (const l of ['debug', 'warn', 'error']) console[l](l +"
            + " n)</script>");
    assertEquals(List.of("warn2", "error2"), texts("--level=warn", "--only-errors", "--limit=2"));
    assertEquals(List.of("debug1"), texts("--grep", "^d.*1$"));
    assertEquals(List.of(), texts("--since", "1ns"));
    JsonNode failed = envelope(1, "console", "--only-errors", "--fail-on-match", "--clear");
    assertEquals("assertion_failed", failed.path("error").path("code").asString());
    assertEquals(2, failed.path("result").path("count").asInt());
    assertEquals(0, ok("console", "--fail-on-match").path("buffered").asInt());
  }

  @Test
  void theBufferAndItsEntriesAreBounded() {
    variables.put("CHROME_CDP_CONSOLE_BUFFER", "2");
    variables.put("CHROME_CDP_CONSOLE_MAX_ENTRY", "10");
    open("<script>for (const said of [1, 2, 3, '😀'.repeat(9000)]) console.log(said)</script>");
    assertEquals(List.of("3", "😀😀"), texts());
    assertEquals(2, ok("console").path("dropped").asInt());
  }

  @Test
  void credentialsAndControlCharactersAreNotPrinted() {
    open(
        """
        <script>console.log('\\x1b[2J /a?token=dummy-1',
          {url: 'http://a/' + 'x'.repeat(60) + '?token=' + 'dummy-2'.repeat(9)})</script>
        <img src="/none?api_key=dummy-3">\
        """);
    awaitCount(2);
    assertLacks(text("console") + ok("console"), "dummy");
    assertLacks(text("console"), "\u001b");
  }

  @Test
  void itIsReadWhileADialogIsUp() {
    open("<button onclick=\"console.log({before: 1}); alert('hold')\">Go</button>");
    ok("click", "button");
    assertEquals(List.of("{before: 1}"), texts());
  }

  @Test
  void aPageThatComesBackDoesNotRepeatItself() {
    open(
        "<script>console.log('once'); onpageshow = e => e.persisted &&"
            + " console.log('back')</script><img src=/no>");
    awaitCount(2);
    ok("nav", site.serve("/next", "next"));
    ok("nav", "--back");
    awaitCount(3);
    assertEquals("back", texts().getLast());
  }

  @Test
  void aLateReaderIsToldThatItsHistoryIsPartial() {
    open("<script>console.log('early')</script>");
    reconnect();
    JsonNode first = ok("console");
    assertHas(first.path("note"), "partial history");
    assertHas(first.path("messages"), "early");
  }

  @Test
  void loggedObjectsAreNotKeptAlive() {
    String tab = open("");
    page("var ref = (o => (console.log(o), new WeakRef(o)))({})");
    awaitCount(1);
    ok("eval", "console.clear()"); // V8 has a store of its own.
    chromium.sendTo(tab, "HeapProfiler.collectGarbage");
    assertEquals("undefined", page("ref.deref()"));
  }

  @Test
  void badFlagsAreRefused() {
    fails(ErrorCode.USAGE, "console", "--level", "loud");
    fails(ErrorCode.USAGE, "console", "--grep", "(");
    fails(ErrorCode.USAGE, "console", "--limit", "-1");
    assertHas(fails(ErrorCode.USAGE, "console", "--follow", "--fail-on-match"), "combined");
    assertHas(fails(ErrorCode.USAGE, "console", "--follow"), "cannot stream here");
  }

  private List<String> texts(String... flags) {
    return ok(Stream.concat(Stream.of("console"), Stream.of(flags)).toArray(String[]::new))
        .path("messages")
        .valueStream()
        .map(message -> message.path("text").asString())
        .toList();
  }

  private void awaitCount(int count) {
    Deadline deadline = Deadline.in(Duration.ofSeconds(10));
    while (texts().size() != count) {
      assertTrue(!deadline.passed(), () -> texts().toString());
      deadline.pause(Duration.ofMillis(20));
    }
  }
}
