package dev.chromecdp.tests.outcomes;

import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.testkit.BrowserTest;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ActTest extends BrowserTest {
  private static final String SHEET =
      """
      <script>var got = []; addEventListener('click', event => event.target.id && got.push(event.target.id))</script>
      <label>Hours <input id=hours value=1></label><label>Password <input id=pw type=password></label>
      <label>Size <select id=size><option>S<option>L</select></label><label><input type=checkbox name=gift> Gift wrap</label>
      <button id=draft>Save draft</button><button id=save onclick="setTimeout(() => later.hidden = false, 150)">Save</button>
      <button id=unsub>Unsubscribe</button><button id=keep>Do not discard</button><button id=cancel>Cancel order</button>
      <table><tr><td>INV-6<td><button id=d6>Delete</button><tr><td>INV-7<td><button id=d7>Delete</button></table>
      <a href=#help>Help</a> <a href=#help>Help</a>
      <div id=later hidden><p>All saved</p><button id=ok onclick="later.hidden = true">Fine</button></div>
      """;

  @Test
  void stepsReachTheirElements() {
    open(SHEET);
    JsonNode result =
        ok(
            "act",
            "type 8 into Hours, type hunter-two into the password field, select L from Size and"
                + " check Gift wrap then click Save then wait for All saved then click Fine then"
                + " wait for All saved to disappear; click Delete in row INV-7; click Help");
    assertEquals(
        "[\"8\",\"hunter-two\",\"L\",true,\"#help\"]",
        page(
            "[hours.value, pw.value, size.value, document.querySelector('[name=gift]').checked,"
                + " location.hash]"));
    assertEquals("[\"save\",\"ok\",\"d7\"]", page("got.filter(id => !/hours|pw|size/.test(id))"));
    assertLacks(result, "hunter");
    ok("journal", "--as-recipe", "again", "--dir", ".");
    assertHas(text("recipe", "show", "again", "--dir", "."), "INV-7");
    Stream.of("hunter", "--target", "--timeout")
        .forEach(word -> assertLacks(text("recipe", "show", "again", "--dir", "."), word));
  }

  @Test
  void itRefusesRatherThanGuesses() {
    open(SHEET);
    JsonNode tie =
        fails(
            ErrorCode.AMBIGUOUS_TARGET,
            "act",
            "type 2 into Hours then click Delete then click Save");
    assertEquals(2, tie.path("step").asInt());
    assertEquals(2, tie.path("candidates").size());
    assertEquals("unknown", tie.path("execution").asString());
    for (String weak :
        List.of("subscribe", "discard", "order", "Delete INV-8", "Save everything")) {
      JsonNode error =
          fails(ErrorCode.TARGET_TIMEOUT, "act", "click " + weak, "--timeout", "200ms");
      assertEquals("not_started", error.path("execution").asString());
    }
    fails(ErrorCode.USAGE, "act", "click Save then dance");
    fails(ErrorCode.USAGE, "act", "click Save then press the Nonsense key");
    assertEquals("[]", page("got.filter(id => id != 'hours')"));
  }

  @Test
  void aWeakMatchIsRefusedWithoutWaitingOutTheTimeout() {
    open(SHEET);
    JsonNode error = fails(ErrorCode.TARGET_TIMEOUT, "act", "click order");
    assertHas(error.path("hint"), "the words of a candidate");
    assertHas(error.path("candidates"), "Cancel order");
    assertEquals("[]", page("got"));
  }

  @Test
  void otherSpellingsAndFramesAreFound() {
    open(
        """
        <meta charset=utf-8><script>var got = []</script>
        <button onclick="got.push(1)">Sign in</button><button onclick="got.push(2)">Café Git-Hub</button>
        <iframe srcdoc="<button onclick='parent.got.push(3)'>Inner</button>"></iframe>
        """);
    ok("act", "click login, click cafe github, click Inner");
    assertEquals("[1,2,3]", page("got"));
  }

  @Test
  void aDryRunPrintsCommandsThatWork() {
    open(SHEET);
    JsonNode steps = ok("act", "click Save then click Fine", "--dry-run").path("steps");
    assertEquals("[]", page("got"));
    assertTrue(steps.path(1).has("unresolved"));
    ok(steps.at("/0/argv").valueStream().map(JsonNode::asString).toArray(String[]::new));
    assertEquals("[\"save\"]", page("got"));
  }
}
