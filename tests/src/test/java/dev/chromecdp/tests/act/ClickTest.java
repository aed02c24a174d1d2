package dev.chromecdp.tests.act;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.testkit.BrowserTest;
import dev.chromecdp.testkit.Site;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class ClickTest extends BrowserTest {
  private static final String LOG = "<script>var log=[]</script>";
  private static final String TELLS =
      "<div style='height:900px'></div><button id=go"
          + " onclick=\"top.postMessage('hit','*')\">Go</button>";
  private static final String HEARS = LOG + "<script>onmessage=e=>log.push(e.data)</script>";

  @Test
  void anElementWithNoSizeIsOccludedAndSaysSo() {
    open("<span id=s onclick=window.got=1></span>");
    JsonNode error = fails(ErrorCode.TARGET_TIMEOUT, "click", "#s", "--timeout", "1s");
    assertTrue(error.path("occluded").asBoolean(), error::toString);
    assertHas(error, "it measures 0x");
    assertEquals("undefined", page("window.got"));
  }

  @Test
  void eachVerbSendsItsOwnEventsOnce() {
    open(
        LOG
            + """
            <p id=p>three whole words</p><a id=b style="display:block;width:90px">B</a><script>
            for (const type of ['click','dblclick','contextmenu','auxclick']) b.addEventListener(type, e => {
              e.preventDefault(); log.push(type + e.button + e.detail + (e.metaKey ? 'm' : '') + (e.shiftKey ? 's' : '')) })
            </script>\
            """);
    assertEquals(
        "[\"shift\",\"cmd\"]",
        ok("dblclick", "#b", "--modifiers", "meta+shift").path("modifiers").toString());
    ok("click", "#b", "--button", "middle");
    ok("rclick", "#b");
    assertHas(page("log.join()"), "click01ms,click02ms,dblclick02ms,auxclick11,contextmenu2");
    assertEquals("[]", ok("tripleclick", "#p").path("modifiers").toString());
    assertEquals("three whole words", page("getSelection().toString().trim()"));
  }

  @Test
  void aCoordinateSaysWhatItHitInAScaledCrossSiteFrame() {
    site.serve(
        "/in",
        "<body style=margin:0><button id=go style='margin:100px;width:80px;height:40px'"
            + " onclick=\"top.postMessage('hit','*')\"><b>Go</b></button>");
    open(
        HEARS
            + "<body style=margin:0><iframe src=$OTHER/in"
            + " style='border:0;height:300px;transform:scale(.5);transform-origin:0 0'></iframe>");
    ok("hover", "--by", "name", "Go");
    assertEquals(
        "{\"tag\":\"BUTTON\",\"id\":\"go\",\"role\":\"button\",\"name\":\"Go\"}",
        ok("click", "--at", "70,60").path("hit").toString());
    eventually("hit", "log.join()");
    JsonNode error = fails(ErrorCode.COORDINATE_OUT_OF_BOUNDS, "click", "--at", "9000,10");
    assertEquals(page("innerWidth"), error.path("viewport").path("width").toString());
    assertEquals("not_started", error.path("execution").asString());
    fails(ErrorCode.PERMISSION_DENIED, "click", "--at", "70,60", "--allow", "127.0.0.1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<iframe src=$OTHER/in></iframe>",
        "<div style='height:2000px'></div><iframe src=$OTHER/middle style='height:300px'></iframe>",
        "<iframe src=$OTHER/in style='margin:90px;padding:9px;transform:rotate(25deg)"
            + " scale(.7)'></iframe>",
        "<iframe src=$OTHER/in style='zoom:1.5'></iframe>",
        "<script>setTimeout(()=>document.body.innerHTML='<iframe"
            + " src=$OTHER/in></iframe>',200)</script><p>Soon",
        "<iframe src=$OTHER/in sandbox=allow-scripts></iframe><div id=v"
            + " style='position:fixed;inset:0'></div><script>setTimeout(()=>v.remove(),300)</script>"
      })
  void reachesIntoFrames(String html) {
    site.serve("/in", TELLS);
    site.serve(
        "/middle", "<div style='height:700px'></div><iframe src=$ORIGIN/in width=200></iframe>");
    open(HEARS + html);
    ok("click", "--by", "name", "Go");
    eventually("hit", "log.join()");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<style>@keyframes s{from{margin-left:600px}}</style><button style='animation:s .4s'"
            + " onclick=log.push(this.offsetLeft<20)>Go</button>",
        "<button id=b style='position:absolute' onclick=log.push(x<=0)>Go</button><script>var"
            + " x=600;(function"
            + " f(){b.style.left=(x-=20)+'px';x>0&&requestAnimationFrame(f)})()</script>",
        "<div style='height:1500px'></div><button onclick=log.push(true)>Go</button><div"
            + " style='height:1500px'></div><div style='position:fixed;inset:0 0 40%'></div>",
        "<div style='height:1500px'></div><button onclick=log.push(true)>Go</button><div"
            + " style='height:1500px'></div><div style='position:fixed;inset:40% 0 0'></div>",
        "<div id=d onmouseover=\"this.onmouseover=null;this.innerHTML+=''\"><button"
            + " onclick=log.push(true)>Go</button></div>",
        "<img usemap=#m width=200 height=200 src=\"data:image/svg+xml,<svg"
            + " xmlns='http://www.w3.org/2000/svg'/>\"><map name=m><area alt=No href=#"
            + " coords=0,0,150,200><area alt=Go href=# shape=poly coords=160,10,190,10,190,60"
            + " onclick=log.push(true)></map>",
        "<svg width=300 height=300><circle role=button aria-label=Go cx=150 cy=150 r=100 fill=none"
            + " stroke=red stroke-width=4 onclick=log.push(true) /></svg>",
        "<label><input type=checkbox aria-label=Go style='display:none' onchange=log.push(true)>I"
            + " accept <a href=# onclick=log.push(false)>the very long terms and conditions of"
            + " sale</a></label>",
        "<div id=h></div><script>h.attachShadow({mode:'closed'}).innerHTML='<button"
            + " onclick=log.push(true)><slot>Go</slot></button>'</script>",
        "<button onpointerdown=this.setPointerCapture(event.pointerId)"
            + " onclick=log.push(true)>Go</button>",
        "<form onclick=log.push(true)><input name=isConnected type=hidden><input name=matches"
            + " type=hidden><input name=scrollTop type=hidden><button"
            + " type=button>Go</button></form>",
        "<button style='width:99px' onmousedown=\"this.innerHTML='<b>Go</b>'\""
            + " onclick=log.push(true)>Go</button>"
      })
  void landsOnHardTargets(String html) {
    open(LOG + html);
    ok("click", "--by", "name", "Go", "--timeout", "4s");
    assertEquals("true", page("log.join()"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<button onmouseover=v.hidden=false onclick=log.push(1)>Go</button>",
        "<button onmousedown=v.hidden=false onclick=log.push(1)>Go</button>",
        "<p onmousedown=this.innerHTML+=''><button onclick=log.push(1)>Go</button></p>",
        "<iframe src=$OTHER/in onload=v.hidden=false></iframe>"
      })
  void aClickThatDoesNotArriveIsNoSuccessAndGoesNowhereElse(String html) {
    site.serve("/in", TELLS);
    open(
        HEARS
            + "<div id=v hidden style='position:fixed;inset:0' onclick=log.push('cover')></div>"
            + html);
    fails(ErrorCode.TARGET_TIMEOUT, "click", "--by", "name", "Go", "--timeout", "700ms");
    assertEquals("", page("log.join()"));
  }

  @Test
  void aDoubleClickSurvivesWhatItsFirstClickDraws() {
    open(
        LOG
            + """
            <div id=cell style="width:99px" onclick="this.firstElementChild || (this.innerHTML='<input style=width:95px>')" ondblclick="log.push('cell')">8</div>
            <div id=row onclick="this.innerHTML+=''"><button ondblclick="log.push('row')">Go</button></div>\
            """);
    ok("dblclick", "#cell");
    ok("dblclick", "#row button");
    assertEquals("cell,row", page("log.join()"));
  }

  @Test
  void saysWhatAClickSetOff() {
    site.serve("/next", "<button id=x onclick=window.close()>Close</button>");
    site.serve(
        "/file.csv", exchange -> Site.answer(exchange, 200, "application/octet-stream", "a,b"));
    open(
        """
        <a id=tab href=/next target=_blank>Tab</a> <a id=plain href=/next>Plain</a> <a id=file href=/file.csv>File</a>
        <form method=post action=/next><button id=send name=q value=1>Send</button></form>\
        """);
    assertEquals("file.csv", ok("click", "#file").at("/changes/download/name").asString());
    assertHas(ok("click", "#plain", "--button", "middle").at("/changes/new_tabs"), "/next");
    String popup = ok("click", "#tab").at("/changes/new_tabs/0/id").asString();
    ok("click", "#x", "--target", popup);
    page("onbeforeunload = e => e.preventDefault()");
    assertFalse(ok("click", "#send", "--on-dialog", "dismiss").path("changes").has("url"));
    assertHas(ok("click", "#send", "--on-dialog", "accept").at("/changes/url"), "/next");
    assertEquals(
        1, site.requests().stream().filter(request -> request.body().equals("q=1")).count());
  }

  @Test
  void hoverStaysAndReportsADialogThatItOpens() {
    open(
        """
        <button id=b disabled onpointerenter="setTimeout(()=>window.tip=1,150)">B</button>
        <p id=p onmouseenter="alert('Hi')">P</p>\
        """);
    ok("hover", "#b", "--hold", "300ms");
    assertEquals("[1,true]", page("[tip, b.matches(':hover')]"));
    assertEquals("Hi", ok("hover", "#p").at("/changes/dialog/message").asString());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "click",
        "click a --at 1,1",
        "click --at 1",
        "click --at 1,1 --role button",
        "click a --modifiers hyper",
        "hover a --hold 1h",
        "drag a",
        "drag a --to b --dx 1",
        "drag a --dx 1 --steps 0",
        "drag a --dx NaN",
        "drag a --to b --to-by smell",
        "mouse move",
        "mouse move here",
        "key",
        "key Escpe",
        "key a --repeat 101",
        "scroll",
        "scroll --to",
        "scroll --at 1,1 --dy 1",
        "scroll a --wheel --at 1,1 --dy 1",
        "window size 0 9"
      })
  void badUsageNeedsNoTab(String line) {
    fails(ErrorCode.USAGE, line.split(" "));
  }
}
