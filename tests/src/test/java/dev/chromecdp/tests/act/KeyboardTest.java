package dev.chromecdp.tests.act;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.testkit.BrowserTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class KeyboardTest extends BrowserTest {
  @Test
  void typeAppendsRealKeystrokesInAnyScript() {
    open(
        """
        <input id=a value=x type=email><textarea id=b>one
        two</textarea><div id=c contenteditable><p>one</p><p>two</p></div>
        <script>var keys=''; onkeydown = e => keys += e.key</script>\
        """);
    ok("type", "#a", "@Y.z");
    ok("type", "#b", " Grüße+東京 👩‍🔧\nC:\\new\\n");
    ok("type", "#c", "!");
    assertEquals(
        "x@Y.z|one\ntwo Grüße+東京 👩‍🔧\nC:\\new\n|two!",
        page("[a.value, b.value, c.lastChild.textContent].join('|')"));
    assertHas(page("keys"), "@Y.z Grüße+東京 👩‍🔧Enter");
  }

  @Test
  void typeReplacesWhatWasSelectedOnPurpose() {
    open("<input id=a value=old onfocus=select()>");
    ok("type", "#a", "er");
    assertEquals("older", page("a.value"));
    ok("key", "cmd+a");
    ok("type", "#a", "new");
    assertEquals("new", page("a.value"));
  }

  @Test
  void typeFollowsTheFocusEvenLateAndAcrossFrames() {
    site.serve(
        "/in",
        "<input id=i"
            + " oninput=\"top.postMessage(value,'*')\"><script>onmessage=()=>i.focus()</script>");
    open(
        """
        <input id=a maxlength=1 oninput=b.focus()><input id=b maxlength=1 oninput="setTimeout(()=>c.focus(),40)">
        <input id=c maxlength=2 oninput="value.length>1&&frames[0].postMessage(0,'*')"><iframe src=$OTHER/in></iframe>
        <script>var got; onmessage = e => got = e.data</script>\
        """);
    ok("type", "#a", "123456");
    eventually("1,2,34,56", "[a.value,b.value,c.value,got].join()");
    assertEquals("i", ok("key", "End").path("focused_id").asString());
    ok("type", "#i", "7", "--pierce");
    eventually("567", "got");
    fails(ErrorCode.PERMISSION_DENIED, "key", "8", "--allow", "127.0.0.1");
  }

  @Test
  void typeIsNoSuccessWhereTextCannotGo() {
    open(
        """
        <input id=a readonly><input id=b disabled><input id=c maxlength=3><input id=d onfocus=e.focus()><input id=e>
        <button id=f onclick="window.pressed=1">F</button><input id=g oninput=f.focus()><p id=h>H</p>\
        """);
    for (String field : List.of("#a", "#b", "#d", "#h")) {
      assertEquals(
          "not_started",
          fails(ErrorCode.TARGET_TIMEOUT, "type", field, "x", "--timeout", "1s")
              .path("execution")
              .asString());
    }
    assertEquals(3, fails(ErrorCode.VALUE_REJECTED, "type", "#c", "abcde").path("sent").asInt());
    fails(ErrorCode.VALUE_REJECTED, "type", "#c", "x");
    fails(ErrorCode.VALUE_REJECTED, "type", "#f", "a b");
    fails(ErrorCode.VALUE_REJECTED, "type", "#g", "a b");
    assertEquals(",", page("[e.value, window.pressed].join()"));
  }

  @Test
  void typeStopsAtADialogAndAtANavigation() {
    site.serve("/next", "<input id=n autofocus>");
    open(
        "<input id=a oninput=\"value.length==30&&alert('Enough')\"><form action=/next><input id=q"
            + " name=q></form>");
    assertEquals(
        30, fails(ErrorCode.DIALOG_OPEN, "type", "#a", "x".repeat(60)).path("sent").asInt());
    ok("dialog", "accept");
    assertEquals("30", page("a.value.length"));
    JsonNode error = fails(ErrorCode.TARGET_TIMEOUT, "type", "#q", "ab\ncd");
    assertEquals("unknown", error.path("execution").asString());
    eventually("?q=ab|", "location.search + '|' + window.n?.value");
  }

  @Test
  void enterAtTheEndSubmits() {
    site.serve("/next", "Found");
    open("<form action=/next><input id=q name=q></form>");
    assertHas(ok("type", "#q", "trains\n").at("/changes/url"), "/next?q=trains");
  }

  @Test
  void aServerThatDoesNotAnswerIsNamed() {
    site.serve("/slow", _ -> {});
    open("<form action=/slow><input id=q name=q></form>");
    assertHas(
        fails(ErrorCode.TARGET_TIMEOUT, "key", "#q", "a Enter", "--timeout", "1s"),
        "the server has not answered");
  }

  @Test
  void longTextArrivesWhole() {
    open("<textarea id=a></textarea>");
    String text = "The quick brown fox, 12 times over. ".repeat(15);
    ok("type", "#a", text);
    assertEquals(text, page("a.value"));
  }

  @Test
  void keyPressesSequencesAndSaysWhereTheFocusIs() {
    open(
        """
        <input id=a value=abc><label>Email <input id=b readonly></label>
        <script>var log=[]; onkeydown=onkeyup=e=>log.push([e.key,e.timeStamp,e.shiftKey])</script>\
        """);
    JsonNode result = ok("key", "#a", "End shift+a space backspace", "--repeat", "2");
    assertEquals("[\"End\",\"A\",\"Space\",\"Backspace\"]", result.path("keys").toString());
    assertEquals("abcAA", page("a.value"));
    assertEquals("textbox \"Email\"", ok("key", "Tab").path("focused").asString());
    page("log.length=0");
    ok("key", "#b", "Shift", "--hold", "200ms");
    assertEquals("[2,true,true]", page("[log.length, log[1][1]-log[0][1]>190, log[0][2]]"));
    assertFalse(ok("key", "body", "Escape").has("focused"));
  }

  @Test
  void focusReachesItsStateOrFails() {
    open("<label id=l>Name <input id=a></label><input id=b onfocus=\"setTimeout(()=>a.focus())\">");
    assertEquals("a", ok("focus", "#l").path("focused_id").asString());
    assertEquals("a", page("document.activeElement.id"));
    assertTrue(fails(ErrorCode.TARGET_TIMEOUT, "focus", "#b", "--timeout", "1s").has("unfocused"));
  }
}
