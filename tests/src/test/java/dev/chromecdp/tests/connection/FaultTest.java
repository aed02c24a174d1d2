package dev.chromecdp.tests.connection;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.testkit.BrowserTest;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/**
 * A reply that is lost, late or cut off ends its command in time, and makes nothing happen twice.
 */
class FaultTest extends BrowserTest {
  @ParameterizedTest
  @CsvSource({
    "DROP,  mousePressed,      click button,  4, unknown,     1",
    "CUT,   mousePressed,      click button,  3, unknown,     1",
    "DELAY, mousePressed,      click button,  0, '',          1",
    "DROP,  '\"aim\\\"',       click button,  4, not_started, 0",
    "CUT,   '\"locate\\\"',    click button,  3, not_started, 0",
    "DROP,  Input.insertText,  fill input x,  4, unknown,     1",
    "CUT,   Input.insertText,  fill input x,  3, unknown,     1",
    "DROP,  ++got,             eval ++got,    4, unknown,     1",
    "CUT,   ++got,             eval ++got,    3, unknown,     1",
    "DROP,  '\"snapshot\\\"',  snap,          4, '',          0",
    "DROP,  Target.getTargets, list,          4, '',          0",
    "CUT,   captureScreenshot, screenshot,    3, '',          0"
  })
  void endsInTimeWithTheRightCode(
      FaultyWire.Fault fault, String part, String line, int exit, String execution, int effects)
      throws IOException {
    try (FaultyWire wire = new FaultyWire(chromium.portFile())) {
      variables.put("CHROME_CDP_ENDPOINT", wire.endpoint());
      open(
          "<button onmousedown=got++>Go</button><input oninput=got++><script>var got = 0</script>");
      ok("snap");
      long before = wire.sent(part);
      wire.inject(fault, part);
      JsonNode envelope = envelope(exit, (line + " --timeout 1500ms").split(" "));
      assertEquals(execution, envelope.path("error").path("execution").asString(""));
      // What follows an input has two seconds of its own.
      assertTrue(envelope.path("elapsed_ms").asInt() < 5000, envelope::toString);
      assertEquals(1, wire.sent(part) - before);
      eventually(String.valueOf(effects), "got");
      assertEquals(effects, ok("eval", "got").path("value").asInt(), "the next command works");
    }
  }
}
