package dev.chromecdp.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Product;
import dev.chromecdp.testkit.BrowserTest;
import dev.chromecdp.verbs.pipeline.Reply;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** What is the same for every verb: the envelope, settings, mistakes and the policy's place. */
class CommandLineTest extends BrowserTest {
  @Test
  void theEnvelopeNamesTheTabAsItWas() {
    String id = open("<title>Before</title><button onclick=\"document.title='After'\">Go</button>");
    JsonNode envelope = envelope(0, "click", "button");
    assertEquals(
        List.of("ok", "command", "target", "result", "elapsed_ms"),
        List.copyOf(envelope.propertyNames()));
    assertEquals(
        List.of(id, "Before"),
        List.of(
            envelope.path("target").path("id").asString(),
            envelope.path("target").path("title").asString()));
    assertEquals("{\"clicked\":\"button\",\"changes\":{}}", envelope.path("result").toString());
    assertEquals("list", envelope(0, "ls").path("command").asString());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          clack                          | ''          | did you mean "click"?
          click a --timout 1s            | ''          | did you mean "--timeout"?
          fill a                         | ''          | missing required parameter
          version now                    | ''          | too many
          click a --by smell             | click       | expected one of css
          click a --timeout 5            | click       | with a unit
          wait --for soon                | wait        | with a unit
          daemon                         | daemon      | needs a subcommand
          daemon stpo                    | daemon      | did you mean "stop"?
          daemon status --session a/b    | daemon status | letters, digits
          """)
  void aMistakeNamesItsCause(String line, String command, String words) {
    JsonNode envelope = envelope(2, line.split(" "));
    assertEquals(command, envelope.path("command").asString());
    assertHas(
        envelope.path("error").path("message").asString()
            + envelope.path("error").path("hint").asString(),
        words);
  }

  @Test
  void peopleGetErrorsOnStandardError() {
    Reply reply = run("clack");
    assertEquals(0, reply.out().length);
    assertTrue(reply.err().startsWith("✗ "), reply.err());
    assertTrue(run("--no-color", "clack").err().startsWith("ERR: "));
    assertEquals("", run("-q", "clack").err());
  }

  @Test
  void aFlagBeatsAVariableWhichBeatsTheFile() {
    open(
        "<p id=p onclick=\"window.hit='id'\">a</p><i onclick=\"window.hit='text'\">p</i><b title=p"
            + " onclick=\"window.hit='title'\">b</b>");
    config("\uFEFFby = \"text\"\r\n");
    ok("click", "p");
    assertEquals("text", page("hit"));
    variables.put("CHROME_CDP_BY", "title");
    ok("click", "p");
    assertEquals("title", page("hit"));
    ok("click", "p", "--by=id");
    assertEquals("id", page("hit"));
  }

  @Test
  void thePolicyIsConsultedBeforeThePageIsTouched() {
    open("<title>Private</title><button onclick='window.hit=1'>Go</button>");
    config("[policy]\nread_only = [\"127.0.0.1\"]\n");
    assertHas(text("snap"), "Go");
    assertHas(fails(ErrorCode.PERMISSION_DENIED, "click", "button").path("rule"), "read_only");
    fails(ErrorCode.PERMISSION_DENIED, "snap", "--by", "jspath", "--within", "document.body");
    config("[policy]\nallow = [\"localhost\"]\n");
    assertLacks(ok("list"), "Private");
    fails(ErrorCode.PERMISSION_DENIED, "open", site.origin() + "/never");
    assertLacks(site.requests(), "/never");
    config("[policy]\nalow = []\n");
    fails(ErrorCode.PERMISSION_DENIED, "click", "button");
    assertEquals("undefined", page("window.hit"));
  }

  @Test
  void metaVerbsNeedNoBrowser() {
    variables.put("CHROME_CDP_PORT_FILE", home.resolve("none").toString());
    assertEquals(Product.VERSION, text("--version"));
    assertEquals(8, text("exit-codes").lines().count());
    assertEquals("for:1.5ms", ok("wait", "--for", "1500us").path("waited").asString());
    fails(ErrorCode.CONNECTION_FAILED, "list");
  }
}
