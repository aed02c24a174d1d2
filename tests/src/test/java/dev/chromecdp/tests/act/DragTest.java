package dev.chromecdp.tests.act;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.testkit.BrowserTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class DragTest extends BrowserTest {
  @Test
  void aCancelledCommandLetsGoOfWhatItsSessionHolds() {
    open(
        "<body style=height:99vh><script>var seen = []; onmousedown = onmouseup = onclick = e =>"
            + " seen.push(e.type)</script>");
    ok("mouse", "down", "50,50");
    cancelled("wait", "--for", "1m", "--session", "other");
    ok("mouse", "move", "51,50");
    assertEquals("mousedown", page("String(seen)"));
    cancelled("wait", "--for", "1m");
    eventually("mousedown,mouseup", "String(seen)");
  }

  @Test
  void aDragThatIsTakenBackDoesNotClickItsSource() {
    open("<button onclick=clicks++>Delete</button><p hidden><script>var clicks = 0</script>");
    ok("hover", "button");
    String execution = "";
    for (int millis = 400; !execution.equals("unknown"); millis *= 2) {
      execution =
          fails(ErrorCode.TARGET_TIMEOUT, "drag", "button", "--to", "p", "--timeout", millis + "ms")
              .path("execution")
              .asString("");
    }
    ok("key", "button", "Enter");
    ok("click", "button");
    assertEquals("2", page("clicks"));
  }

  private void cancelled(String... arguments) {
    Thread.currentThread().interrupt();
    try {
      fails(ErrorCode.CANCELLED, arguments);
    } finally {
      Thread.interrupted();
    }
  }

  private static final String CARD =
      """
      <style>div{width:120px;padding:20px}</style>
      <script>var log=[]; ondragend=e=>log.push('end'); onclick=e=>log.push('click')</script>
      <div id=card draggable=true ondragstart="event.dataTransfer.setData('text','T7')">Card</div>\
      """;
  private static final String ZONE =
      " id=zone ondragover=event.preventDefault()"
          + " ondrop=\"log.push(event.dataTransfer.getData('text'))\">Zone</div>";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<div" + ZONE,
        "<p style='height:3000px'></p><div" + ZONE,
        "<section style='height:200px;overflow:auto'><p style='height:900px'></p><div"
            + ZONE
            + "</section>",
        "<script>ondragstart=()=>{setTimeout(()=>zone.hidden=false)}</script><div hidden" + ZONE
      })
  void aNativeDragDropsItsData(String zone) {
    open(CARD + zone);
    ok("drag", "#card", "--to", "#zone");
    assertEquals("T7,end", page("log.join()"));
  }

  @Test
  void aNativeDragWorksInACrossSiteFrame() {
    site.serve(
        "/in",
        CARD + "<div" + ZONE + "<script>ondragend=()=>top.postMessage(log.join(),'*')</script>");
    open(
        "<script>var got; onmessage=e=>got=e.data</script><h1>Board</h1><iframe src=$OTHER/in"
            + " height=300></iframe>");
    ok("drag", "--by", "text", "Card", "--to", "Zone", "--steps", "1");
    eventually("T7", "got");
  }

  @ParameterizedTest
  @ValueSource(strings = {"$ORIGIN", "$OTHER"})
  void aDropInAnotherFrameLeavesTheMouseWorking(String origin) {
    site.serve(
        "/in", "<script>var log={push: text=>top.postMessage(text,'*')}</script><div" + ZONE);
    open(
        CARD
            + "<script>var got; onmessage=e=>got=e.data</script><iframe src="
            + origin
            + "/in></iframe>");
    ok("drag", "--by", "text", "Card", "--to", "Zone");
    eventually("T7", "got");
    ok("click", "#card", "--timeout", "3s");
    assertEquals("end,click", page("log.join()"));
  }

  @Test
  void aDropThatAsksIsDone() {
    open(
        CARD
            + "<div id=bin ondragover=event.preventDefault()"
            + " ondrop=\"log.push(confirm('Sure?'))\">Bin</div>");
    assertEquals(
        "Sure?", ok("drag", "#card", "--to", "#bin").at("/changes/dialog/message").asString());
    ok("dialog", "accept");
    ok("click", "#card", "--timeout", "3s");
    assertEquals("true,end,click", page("log.join()"));
  }

  @Test
  void aDragThatDidNotHappenFailsAndLeavesNothingDown() {
    open(
        CARD
            + "<div id=plain>Plain</div><div id=other>Other</div><div id=never hidden></div><div"
            + ZONE);
    fails(ErrorCode.VALUE_REJECTED, "drag", "#card", "--to", "#plain");
    fails(ErrorCode.TARGET_TIMEOUT, "drag", "#card", "--to", "#never", "--timeout", "700ms");
    assertEquals("end,end", page("log.join()"));
    assertEquals(
        "not_started",
        fails(ErrorCode.TARGET_TIMEOUT, "drag", "#card", "--to", "#no", "--timeout", "1s")
            .path("execution")
            .asString());
    fails(ErrorCode.COORDINATE_OUT_OF_BOUNDS, "drag", "#card", "--dx", "9000");
    fails(ErrorCode.VALUE_REJECTED, "drag", "#plain", "--to", "#other");
    page("log.length=0; getSelection().empty()");
    ok("drag", "#card", "--to", "#zone");
    assertEquals("T7,end", page("log.join()"));
  }

  @Test
  void aPointerDragMovesInStepsWithTheButtonDown() {
    open(
        """
        <body style=margin:0><p id=p style="margin:0;height:300px"></p><input id=r type=range value=50>
        <script>var log=[]; p.onmousedown=p.onmouseup=p.onmousemove=e=>(e.buttons||e.type=='mouseup')&&log.push(e.type[5]+e.x)</script>\
        """);
    JsonNode result = ok("drag", "--at", "10,10", "--to-at", "90,10", "--steps", "4");
    assertEquals("{\"x\":90,\"y\":10,\"at\":true}", result.path("to").toString());
    assertTrue(result.path("unchanged").asBoolean());
    assertEquals("d10,m30,m50,m70,m90,u90", page("log.join()"));
    ok("drag", "#r", "--dx", "200");
    assertEquals("100", page("r.value"));
  }

  @Test
  void theMouseKeepsItsPlaceAndItsButtonBetweenCommands() {
    open(CARD + "<div" + ZONE);
    fails(ErrorCode.USAGE, "mouse", "down");
    ok("mouse", "move", "40,40");
    ok("mouse", "down");
    ok("hover", "#zone");
    assertEquals("zone", ok("mouse", "up").at("/hit/id").asString());
    ok("mouse", "down", "40", "100");
    ok("mouse", "up");
    assertEquals("T7,end,click", page("log.join()"));
  }

  /** A card that follows the pointer, itself or as a copy that the press raises. */
  private void openCarried(boolean copy, String onRelease) {
    open(
        """
        <style>div{width:120px;padding:20px;user-select:none}</style><div id=card>Card</div>
        <div id=zone>Zone</div><p id=said role=status style="width:1px;overflow:hidden"></p>
        <script>let held, from;
        card.onpointerdown = e => { from = e.y; held = card; if (!%s) return;
          held = document.body.appendChild(card.cloneNode(true)); held.style = 'position:fixed;top:8px'; };
        onpointermove = e => { if (held) held.style.translate = `0 ${e.y - from}px`; };
        onpointerup = () => { const it = held; held = null; said.textContent = 'Dropped'; %s;
          it.style.transition = 'translate .15s'; it.style.translate = '0 0';
          if (it != card) it.ontransitionend = () => it.remove(); };
        </script>\
        """
            .formatted(copy, onRelease));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anItemThatSlidesBackFails(boolean copy) {
    openCarried(copy, "");
    JsonNode error = fails(ErrorCode.VALUE_REJECTED, "drag", "#card", "--to", "#zone");
    assertTrue(error.path("returned").asBoolean());
    assertEquals("Dropped", page("said.textContent"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"zone.append(card)", "setTimeout(() => zone.append('1 card'), 700)"})
  void anItemThatSlidesBackFromADropThatShowsIsDone(String drop) {
    openCarried(true, drop);
    ok("drag", "#card", "--to", "#zone");
    assertEquals("2", page("String(zone.childNodes.length)"));
  }
}
