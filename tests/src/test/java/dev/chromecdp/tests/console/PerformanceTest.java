package dev.chromecdp.tests.console;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Json;
import dev.chromecdp.testkit.BrowserTest;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class PerformanceTest extends BrowserTest {
  @Test
  void vitalsFollowWhatThePageDid() {
    open(
        """
        <div id=gap></div><h1 id=title style="height:300px">A large heading</h1>
        <button onclick="for (const end = Date.now() + 250; Date.now() < end;);">Go</button>\
        """);
    JsonNode loaded = ok("vitals");
    assertEquals("h1#title", loaded.path("lcp_element").asString(), loaded::toString);
    assertEquals(0, loaded.path("cls").asDouble());
    assertFalse(loaded.has("inp_ms"));

    page(
        """
        var seen = new Set();
        for (const type of ['layout-shift', 'event'])
          new PerformanceObserver(list => list.getEntries().forEach(e => seen.add(e.name || type)))
            .observe({type});
        gap.style.height = '100px'\
        """);
    eventually("true", "seen.has('layout-shift')");
    ok("click", "button");
    eventually("true", "seen.has('click')");
    JsonNode used = ok("vitals");
    assertTrue(used.path("cls").asDouble() > 0, used::toString);
    assertTrue(used.path("inp_ms").asInt() >= 240, used::toString);
  }

  @Test
  void aTraceOutlivesAFailedWrite() throws IOException {
    String tab = open("<p>Traced");
    Path folder = Files.createDirectory(home.resolve("gone"));
    ok("trace", "start", "-o", "gone/trace.json");
    fails(ErrorCode.USAGE, "trace", "start");
    page("performance.mark('midway é')");
    Files.delete(folder);
    assertHas(fails(ErrorCode.GENERIC, "trace", "stop"), "the trace is kept");
    ok("trace", "stop", "-o", "trace.json");
    JsonNode events = Json.parse(Files.readString(home.resolve("trace.json"))).path("traceEvents");
    assertTrue(events.valueStream().anyMatch(it -> it.path("name").asString().equals("midway é")));
    // An extension's trace has only the tab's own processes.
    assertEquals(
        !VIA_EXTENSION,
        events
            .valueStream()
            .map(JsonNode::toString)
            .anyMatch(it -> it.contains("TracingStartedInBrowser") && it.contains(tab)));
    fails(ErrorCode.USAGE, "trace", "stop");
  }

  @Test
  void aTraceMayStayCompressed() throws IOException {
    open("<p>Traced");
    ok("trace", "start");
    ok("trace", "stop", "-o", "trace.json.gz");
    try (InputStream in =
        new GZIPInputStream(Files.newInputStream(home.resolve("trace.json.gz")))) {
      assertTrue(
          Json.parse(new String(in.readAllBytes(), StandardCharsets.UTF_8)).has("traceEvents"));
    }
  }

  @Test
  void aTraceGoesWithItsTabAndIsRefusedUnderAnAllowList() {
    open("<p>Traced");
    fails(ErrorCode.PERMISSION_DENIED, "trace", "start", "--allow", "127.0.0.1");
    ok("trace", "start");
    ok("close");
    fails(ErrorCode.TARGET_NOT_FOUND, "trace", "stop");
  }
}
