package dev.chromecdp.tests.form;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.testkit.BrowserTest;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class FillTest extends BrowserTest {
  /** Keeps its own text, draws only the lines in view, and closes a bracket that is typed. */
  private static final String CODE_EDITOR =
      """
      <div style="position:relative;width:300px"><textarea id=t style="position:absolute;opacity:0;height:1px"></textarea>
      <div style="height:100px;overflow:auto"><span class=gutter>1</span><pre id=view></pre></div></div>
      <script>
      let text = 'old', all = false, most = %d;
      function draw(end) { const lines = text.split('\\n'); view.textContent = (end ? lines.slice(-20) : lines.slice(0, 20)).join('\\n'); }
      function put(more) { text = ((all ? '' : text) + more).slice(0, most); all = false; t.value = ''; draw(true); }
      t.onkeydown = e => { if (e.key == 'a') all = true; if (e.key == 'Backspace') put(''); if (/Home|Up/.test(e.key)) draw(false); };
      t.oninput = () => put(t.value.replace('(', '()'));
      t.onpaste = e => { e.preventDefault(); put(e.clipboardData.getData('text/plain')); };
      draw();
      </script>
      """;

  private static final String LONG =
      IntStream.range(0, 300).mapToObj(i -> "line " + i).collect(joining("\n"));

  @Test
  void aFieldThatJudgesItsTextAsTheFocusLeavesIsHeard() {
    open(
        """
        <input id=most value=5 onblur="value=Math.min(value,10)">
        <input id=day onchange="if(!/\\d/.test(value))value=''">
        <input id=sum onblur="value=(+value).toFixed(2)"><input id=hours onblur="value+=':00'">
        <input id=wipes onfocus="value=''">
        <input id=tag onblur="tags.append(value);value=''"><p id=tags></p>
        """);
    for (int i = 0; i < 2; i++) {
      assertEquals(
          "10", fails(ErrorCode.VALUE_REJECTED, "fill", "#most", "99").path("held").asString());
      assertEquals("5", page("most.value"));
    }
    fails(ErrorCode.VALUE_REJECTED, "fill", "#day", "soon");
    assertEquals("8.00", ok("fill", "#sum", "8").path("value").asString());
    assertEquals("8:00", ok("fill", "#hours", "8").path("value").asString());
    assertEquals("hours", page("document.activeElement.id"));
    ok("fill", "#wipes", "kept");
    assertEquals("kept", page("wipes.value"));
    ok("fill", "#tag", "red");
    assertEquals("red", page("tags.textContent"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<input id=f role=combobox>",
        "<input id=f autocomplete=off>",
        "<input id=f oninput='menu.hidden=false'><ul id=menu hidden><li>Oslo</ul>",
        "<input id=f oninput='setTimeout(()=>{},900)'>",
        "<input id=f><script>f.focus()</script>"
      })
  void aFieldWhoseListOrEditorCouldCloseIsNeverLeft(String field) {
    open(
        field
            + "<script>var left = 0; f.onblur = () => document.activeElement != f &&"
            + " left++</script>");
    ok("fill", "#f", "Os");
    assertEquals("0", page("left"));
  }

  @Test
  void aFormattedValueIsASuccessAndAChangedOneIsPutBack() {
    open(
        """
        <input id=card oninput="value=value.replace(/ /g,'').replace(/(.{4})(?=.)/g,'$1 ')">
        <input id=cut value=ab oninput="value=value.slice(0,3)"><input id=max maxlength=2>
        <input id=late value=old oninput="if(value!='old')setTimeout(()=>value='old',200)">
        <input id=n type=number value=7>
        """);
    assertEquals("1111 2222", ok("fill", "#card", "11112222").path("value").asString());
    assertTrue(
        fails(ErrorCode.VALUE_REJECTED, "fill", "#cut", "wxyz").path("restored").asBoolean());
    fails(ErrorCode.VALUE_REJECTED, "fill", "#max", "abc");
    fails(ErrorCode.VALUE_REJECTED, "fill", "#late", "new");
    fails(ErrorCode.VALUE_REJECTED, "fill", "#n", "12 apples");
    ok("fill", "#card", "");
    assertEquals(",ab,,old,7", page("[card, cut, max, late, n].map(f => f.value).join()"));
  }

  @ParameterizedTest
  @CsvSource({"0,f,input", "4000,f,input", "4000,document,keyup", "4000,window,beforeinput"})
  void aValueThatIsTakenBackByAMessageIsRefused(int elements, String listener, String event) {
    open("<input id=f value=old>" + "<i></i>".repeat(elements));
    ok("fill", "#f", "kept");
    assertEquals("kept", page("f.value"));
    page(
        """
        const {port1, port2} = new MessageChannel();
        port1.onmessage = () => f.value = 'kept';
        %s.addEventListener('%s', () => port2.postMessage(0))
        """
            .formatted(listener, event));
    fails(ErrorCode.VALUE_REJECTED, "fill", "#f", "new");
    assertEquals("kept", page("f.value"));
  }

  @Test
  void aLargePageThatListensForNothingStillHasItsFieldReadBack() {
    open("<input id=n type=number value=7>" + "<i></i>".repeat(4000));
    fails(ErrorCode.VALUE_REJECTED, "fill", "#n", "apples");
    ok("fill", "#n", "12");
    assertEquals("12", page("n.value"));
  }

  @ParameterizedTest
  @CsvSource({
    "date,2027-03-09,2027-02-31",
    "time,14:30,25:00",
    "range,40,400",
    "color,#3366ff,currentcolor"
  })
  void aPickerTakesOnlyAValueThatExists(String type, String good, String bad) {
    open("<input id=f type=%s onchange='window.got=value'>".formatted(type));
    ok("fill", "#f", good);
    fails(ErrorCode.VALUE_REJECTED, "fill", "#f", bad);
    assertEquals(good + good, page("got + f.value"));
  }

  @Test
  void aPasswordIsComparedExactlyAndNeverShown() {
    open("<input id=p type=password value=former oninput='value=value.toLowerCase()'>");
    JsonNode error = fails(ErrorCode.VALUE_REJECTED, "fill", "#p", "Sesame");
    assertLacks(error, "esame");
    assertLacks(error, "former");
    assertLacks(text("fill", "#p", "sesame"), "sesame");
    assertEquals("sesame", page("p.value"));
  }

  @Test
  void textGoesToNoOtherField() {
    open("<input id=a onfocus='b.focus()'><input id=b><input id=c onkeydown='b.focus()'>");
    fails(ErrorCode.TARGET_TIMEOUT, "fill", "#a", "x", "--timeout", "1s");
    // Chrome may deliver the text before or after the focus has moved, so the code varies.
    assertEquals(4, run("fill", "#c", "x", "--timeout", "1s").exit());
    assertEquals("", page("a.value + b.value + c.value"));
  }

  @Test
  void longTextAndRichTextAreReplaced() {
    open("<textarea id=t>old</textarea><div id=e contenteditable><h1>Old</h1><p>draft</div>");
    ok("fill", "#t", LONG);
    ok("fill", "#e", "one\ntwo");
    assertEquals(LONG, page("t.value"));
    assertEquals("one two", page("e.innerText.split(/\\s+/).join(' ')"));
  }

  @Test
  void aCodeEditorIsReadByWhatItDraws() {
    open(CODE_EDITOR.formatted(100_000));
    for (String value : List.of("plain", "call(", LONG, "")) {
      ok("fill", "#t", value);
      assertEquals(value, page("text"));
    }
  }

  @Test
  void anEditorThatCutsALongTextShortFails() {
    open(CODE_EDITOR.formatted(2000));
    fails(ErrorCode.VALUE_REJECTED, "fill", "#t", LONG);
    assertEquals("old", page("text"));
  }

  @Test
  void aCodeThatThePageDealsOutToItsBoxesIsTaken() {
    open(
        """
        <p id=p><input id=first><input><input></p>
        <script>first.oninput = () => [...first.value].slice(0, 3).forEach((c, i) => p.children[i].value = c)</script>\
        """);
    assertEquals("472", ok("fill", "#first", "472").path("value").asString());
    assertEquals("4,7,2", page("[...p.children].map(each => each.value).join()"));
    fails(ErrorCode.VALUE_REJECTED, "fill", "#first", "1234");
  }
}
