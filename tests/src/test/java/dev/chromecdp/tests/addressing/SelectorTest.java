package dev.chromecdp.tests.addressing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.testkit.BrowserTest;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/**
 * Which element each way of naming one means. A click leaves the id of what it reached in {@code
 * hit}.
 */
class SelectorTest extends BrowserTest {
  private static final String SPY =
      "<script>var hit; addEventListener('click', e => { e.preventDefault(); hit ="
          + " e.composedPath().find(n => n.id)?.id }, true)</script>";

  private void show(String html) {
    open(SPY + html);
  }

  private String clicked(String... arguments) {
    ok(Stream.concat(Stream.of("click"), Stream.of(arguments)).toArray(String[]::new));
    return page("hit");
  }

  @Test
  void everyModeFindsItsElement() {
    show(
        """
        <div><span>Cost centre</span><input id=f placeholder="e.g. 4100" title=Centre data-testid=cc></div>
        <p><img id=i alt="A chart" width=20 height=20 src="data:,"> <b id=t>Some  bold&nbsp;words</b>\
        """);
    Map.of(
            "id",
            "f",
            "label",
            "cost cen",
            "search",
            "//input",
            "jspath",
            "document.querySelector('#f')",
            "placeholder",
            "e.g. 4100",
            "title",
            "Centre",
            "testid",
            "cc",
            "xpath",
            "//input",
            "css-all",
            "input",
            "locator",
            "{\"css\":\"div\",\"descendants\":[{\"role\":\"textbox\"}]}")
        .forEach(
            (by, selector) -> {
              page("hit = ''");
              assertEquals("f", clicked("--by", by, selector), by);
            });
    assertEquals("i", clicked("--by", "alt", "A chart"));
    assertEquals("t", clicked("--by", "text", "Some bold words"));
    assertEquals("f", clicked("--by", "search", "div > input, nav"));
    assertEquals("t", clicked("--by", "search", "bold words"));
  }

  @Test
  void aControlBeatsTextAndWhatIsHiddenLoses() {
    show(
        "<h1>Save</h1><button hidden>Save</button><div inert><button>Save</button></div><button"
            + " id=b><span>Save</span></button>");
    assertEquals("b", clicked("--by", "name", "Save"));
    assertEquals("b", clicked("--by", "text", "Save"));
  }

  @Test
  void aTieIsRefusedWithCandidatesThatCanBeUsed() {
    show(
        "<table><tr><td>INV-1<td><button id=a>Delete</button><tr><td>INV-10<td><button"
            + " id=b>Delete</button></table><div"
            + " style='position:fixed;top:0;left:0;width:400px;height:34px'></div>");
    JsonNode error = fails(ErrorCode.AMBIGUOUS_TARGET, "click", "--by", "name", "Delete");
    assertEquals("undefined", page("hit"));
    assertEquals("not_started", error.path("execution").asString());
    assertEquals("INV-10", error.path("candidates").path(1).path("context").asString());
    assertEquals("b", clicked(error.path("candidates").path(1).path("ref").asString()));
    page("document.querySelector('div').remove()");
    assertEquals("a", clicked("--by", "name", "Delete", "--in-row", "INV-1"));
    assertEquals("b", clicked("--by", "name", "^Del.te$", "--match", "regex", "--nth", "2"));
    assertEquals("a", clicked("button"));
  }

  @Test
  void linksToOneAddressCountAsOne() {
    show("<a id=a href=/x>Docs</a> <a href=/x>Docs</a> <a href=#>Edit</a> <a href=#>Edit</a>");
    assertEquals("a", clicked("--by", "name", "Docs"));
    fails(ErrorCode.AMBIGUOUS_TARGET, "click", "--by", "name", "Edit");
  }

  @Test
  void whatIsBehindAModalLoses() {
    show(
        """
        <button>OK</button><button>Behind</button>
        <div style="position:fixed;inset:0;background:#0008"><div role=dialog aria-modal=true style="margin:99px;background:#fff"><button id=m>OK</button></div></div>
        <div style="position:absolute;top:300px;z-index:2"><button id=o>Option</button></div>\
        """);
    assertEquals("m", clicked("--by", "name", "OK"));
    assertEquals("o", clicked("--by", "name", "Option"));
    assertTrue(
        fails(ErrorCode.TARGET_TIMEOUT, "click", "--by", "name", "Behind", "--timeout", "1s")
            .path("occluded")
            .asBoolean());
  }

  @Test
  void aLabelNeedNotBeTiedToItsField() {
    show(
        """
        <label>Last name <input id=last></label><label>Name: <input id=name></label>
        <table><tr><td>City<td><input id=city><tr><td>Zip<td><input id=zip></table>
        <div><div><b>Phone</b><small>with its prefix</small></div><div><input id=phone></div></div>
        <div><input type=checkbox id=x><span>Gift</span><input type=checkbox id=y><span>Rush</span></div>\
        """);
    Map.of(
            "name", "name", "Last", "last", "Zip", "zip", "City", "city", "Phone", "phone", "Gift",
            "x", "Rush", "y")
        .forEach((label, id) -> assertEquals(id, clicked("--by", "label", label), label));
  }

  @Test
  void aCellIsNamedByItsRowAndColumn() {
    show(
        """
        <table><tr><th colspan=2>Project<th>Mon, 7/13<th>Tue, 7/14
        <tr><td>1<th>Alpha<td><input id=a1><td id=plain>4<tr><td>2<th>Alpha two<td><input id=b1><td><input id=b2></table>\
        """);
    assertEquals("a1", clicked("--by", "cell", "Alpha|Mon, 7/13"));
    assertEquals("b2", clicked("--by", "cell", "two|Tue"));
    assertEquals("plain", clicked("--by", "cell", "Alpha|Tue, 7/14"));
    fails(ErrorCode.AMBIGUOUS_TARGET, "click", "--by", "cell", "Mon, 7/13");
  }

  @Test
  void aLocatorFiltersAndEntersFrames() throws IOException {
    site.serve("/inner", "<button onclick=\"parent.postMessage('inner', '*')\">Go</button>");
    show(
        """
        <li>Tea <button id=tea>Go</button><li>Coffee <i>sold out</i> <button id=coffee>Go</button></li>
        <iframe title=Card src=$OTHER/inner></iframe><script>onmessage = e => hit = e.data</script>\
        """);
    String button = "\"descendants\":[{\"role\":\"button\"}]";
    assertEquals(
        "coffee",
        clicked(
            "--by",
            "locator",
            "{\"role\":\"listitem\",\"hasText\":{\"match\":\"regex\",\"pattern\":\"^cof\",\"flags\":\"i\"},"
                + button
                + "}"));
    assertEquals(
        "tea",
        clicked("--by", "locator", "{\"css\":\"li\",\"exclude\":{\"css\":\"i\"}," + button + "}"));
    Files.writeString(
        home.resolve("last.json"), "\uFEFF{\"css\":\"li button\",\r\n\"nth\":-1}\r\n");
    assertEquals("coffee", clicked("--by", "locator", "@last.json"));
    clicked(
        "--by",
        "locator",
        "{\"role\":\"button\",\"frameChain\":[{\"title\":{\"match\":\"exact\",\"value\":\"Card\"}}]}");
    eventually("inner", "hit");
    assertHas(
        fails(ErrorCode.USAGE, "click", "--by", "locator", "{\"rol\":\"button\"}").path("hint"),
        "role");
  }

  @Test
  void aMissSaysWhatIsNearAndWhatToTry() {
    show(
        "<button>Save and Close</button><p"
            + " id=host></p><script>host.attachShadow({mode:'closed'}).innerHTML='<i"
            + " class=deep>deep</i>'</script>");
    assertHas(
        fails(ErrorCode.TARGET_TIMEOUT, "click", "--by", "name", "Save & close", "--timeout", "1s")
            .path("candidates"),
        "Save and Close");
    assertHas(
        fails(ErrorCode.TARGET_TIMEOUT, "click", "Save and Close", "--timeout", "1s").path("hint"),
        "--by name");
    assertHas(
        fails(ErrorCode.TARGET_TIMEOUT, "click", ".deep", "--timeout", "1s").path("hint"),
        "--pierce");
    assertEquals("host", clicked(".deep", "--pierce"));
  }

  @Test
  void aMalformedSelectorIsAUsageError() {
    show("<p>x");
    fails(ErrorCode.USAGE, "click", "button[[");
    fails(ErrorCode.USAGE, "click", "--by", "xpath", "//[");
    fails(ErrorCode.USAGE, "click", "--by", "xpath", "count(//p)");
    fails(ErrorCode.USAGE, "click", "--by", "jspath", "document.(");
    fails(ErrorCode.USAGE, "click", "--by", "name", "(", "--match", "regex");
    fails(ErrorCode.USAGE, "click", "--by", "ref", "12");
  }

  @Test
  void aRegexCannotHangThePage() {
    show("<button>%s!</button><button id=b>aaa</button>".formatted("a".repeat(60)));
    assertEquals("b", clicked("--by", "name", "^(a+)+$", "--match", "regex"));
  }

  @Test
  void aFormWhoseFieldsAreNamedLikeDomMembersIsReadRight() {
    show(
        """
        <form aria-label=Odd><input name=parentNode><input name=firstChild><input name=getAttribute><input name=children><input name=matches>
        <input name=shadowRoot><input name=localName><input name=id><input name=scrollTop><input name=querySelectorAll><button id=b>Send</button></form>
        <script>JSON.stringify = Array.prototype.map = Element.prototype.getBoundingClientRect = document.elementFromPoint = null</script>\
        """);
    assertHas(text("snap"), "button \"Send\"");
    ok("click", "--by", "name", "Send");
    assertEquals("b", page("hit"));
  }
}
