package dev.chromecdp.tests.read;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.testkit.BrowserTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class EvalTest extends BrowserTest {
  private String value(String expression) {
    return ok("eval", "--await", expression).path("value").toString();
  }

  @Test
  void anyValueComesAsJson() {
    open("<p>x");
    assertEquals("\"1000000000000000000000\"", value("10n ** 21n"));
    assertEquals("null", value("undefined"));
    assertEquals("{\"a\":\"[circular]\"}", value("const o = {}; o.a = o; o"));
    assertEquals(
        "[\"[P]\",null,{\"k\":[1]},\"1970-01-01T00:00:00.000Z\"]",
        value("[document.querySelector('p'), NaN, new Map([['k', new Set([1])]]), new Date(0)]"));
    assertEquals("[4]", value("Promise.resolve([4])"));
    assertEquals(
        50_000, ok("eval", "Array.from({length: 50000}, (_, i) => ({i}))").path("value").size());
  }

  @Test
  void replacedBuiltInsChangeNothing() {
    open(
        "<script>JSON = Set = Node = null; Array.prototype.map = null; Array.prototype.toJSON ="
            + " Object.prototype.toJSON = () => 'no'</script>");
    assertEquals("{\"a\":[1,{\"b\":\"é\\n\"}]}", value("({a: [1, {b: 'é\\n'}]})"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "for (;;);",
        "await new Promise(r => setTimeout(r)); for (;;);",
        "({get a() { for (;;); }})",
        "new Promise(() => {})"
      })
  void aScriptThatNeverEndsLeavesTheTabOfUse(String script) {
    open("<p>x");
    JsonNode error =
        fails(ErrorCode.TARGET_TIMEOUT, "eval", "--await", script, "--timeout", "700ms");
    if (VIA_EXTENSION
        && script.matches(".+for \\(;;\\).*")) { // Out of the reach of Chrome's timeout.
      assertHas(error, "an extension cannot stop a script");
      ok("close");
    } else {
      assertEquals("1", value("1"));
    }
  }

  @Test
  void failuresSayWhatHappened() {
    open("<p>x");
    assertHas(
        fails(ErrorCode.CDP_ERROR, "eval", "--await", "Promise.reject(new Error('no luck'))")
            .path("stack"),
        "no luck");
    assertEquals("{\"promise\":true,\"value\":{}}", ok("eval", "Promise.resolve(1)").toString());
    assertHas(text("eval", "Promise.resolve(1)"), "--await");
    assertHas(
        fails(
            ErrorCode.CDP_ERROR,
            "eval",
            "--await",
            "location.reload(); await new Promise(() => {})"),
        "navigated");
  }

  @Test
  void aDialogIsAnsweredOrReported() {
    open("<p>x");
    assertTrue(ok("eval", "confirm('Sure?')", "--on-dialog", "accept").path("value").asBoolean());
    fails(ErrorCode.DIALOG_OPEN, "eval", "confirm('Sure?')");
  }
}
