package dev.chromecdp.tests.read;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.testkit.BrowserTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ElementReadsTest extends BrowserTest {
  @Test
  void valueReadsEachKindOfField() {
    open(
        "<input id=t value=a><select><option value=no>Norway</select><input id=c type=checkbox"
            + " checked><p> words </p>");
    page("t.value = 'typed'");
    assertEquals("{\"value\":\"typed\"}", ok("value", "#t").toString());
    assertEquals("{\"value\":\"no\",\"selected\":[\"Norway\"]}", ok("value", "select").toString());
    assertEquals("{\"value\":\"on\",\"checked\":true}", ok("value", "#c").toString());
    assertEquals(
        "{\"values\":[\"typed\",\"on\",\"words\"],\"count\":3}",
        ok("value", "--all", "input, p").toString());
    assertEquals("{\"values\":[],\"count\":0}", ok("value", "--all", "b").toString());
  }

  @Test
  void noReadShowsASecret() {
    open(
        """
        <form><input name=outerHTML><input name=getAttribute><input name=childNodes>
        <table><tr><td><input id=p aria-label=Pin type=password value=s3cret data-initial-value=s3cret></table>
        <input id=h type=hidden value=s3cret><input name=user_password value=s3cret>
        <input style=-webkit-text-security:disc value=s3cret>
        <template><input value=s3cret type=PASSWORD></template><noscript><input type=hidden value='s3cret'></noscript>
        <iframe srcdoc="<input type=hidden value=s3cret>"></iframe>
        <div><template shadowrootmode=closed><input id=inner type=password value=s3cret></template></div></form>\
        """);
    ok("attr", "rm", "#p", "type");
    for (String line :
        List.of(
            "html",
            "html form",
            "html #p",
            "html form --inner --shadow",
            "value #p",
            "value #h",
            "value --all input --pierce",
            "attr list #p",
            "attr get #h VALUE",
            "attr list iframe",
            "text #p",
            "text body",
            "text --article",
            "inspect #p",
            "find pin --all",
            "grid")) {
      assertLacks(ok(line.split(" ", -1)), "s3cret");
    }
    assertHas(
        text("html", "form", "--shadow"),
        "<input id=\"inner\" type=\"password\" value=\"••••••\">");
    assertEquals("{\"value\":\"\",\"masked\":true}", ok("value", "#h").toString());
    assertEquals("s3cret", page("p.value"));
  }

  @Test
  void textIsWhatAPersonReads() {
    open(
        """
        <p id=empty></p><p id=gone hidden>unseen</p>
        <div id=host><template shadowrootmode=closed><style>p{}</style><p>in <slot></slot> out</p><pre>a
          b</pre></template><b>light</b></div>
        <div id=far style="content-visibility:auto;margin-top:9000px"><p>far</p><p>away</p></div>\
        """);
    assertEquals("", text("text", "#empty"));
    assertEquals("in light out\na\n  b", text("text", "#host"));
    assertEquals("far\naway", text("text", "#far"));
    assertTrue(
        fails(ErrorCode.TARGET_TIMEOUT, "text", "#gone", "--timeout", "1s")
            .path("hidden")
            .asBoolean());
    assertEquals("unseen", text("text", "#gone", "--wait", "ready"));
    assertEquals("<p id=\"gone\" hidden=\"\">unseen</p>", text("html", "#gone"));
  }

  @Test
  void attributesAreChangedOrTheCommandFails() {
    open(
        """
        <p id=p title=t>x</p><p id=kept lang=en>y</p>
        <script>new MutationObserver(() => kept.lang === 'en' || (kept.lang = 'en')).observe(kept, {attributes: true})</script>\
        """);
    ok("attr", "set", "#p", "data-k", "\"v\"");
    ok("attr", "rm", "#p", "title");
    assertEquals("<p id=\"p\" data-k=\"&quot;v&quot;\">x</p>", page("p.outerHTML"));
    assertEquals(
        "{\"name\":\"title\",\"value\":\"\",\"present\":false}",
        ok("attr", "get", "#p", "title").toString());
    fails(ErrorCode.VALUE_REJECTED, "attr", "set", "#kept", "lang", "no");
    fails(ErrorCode.USAGE, "attr", "set", "#p", "a b", "c");
  }

  @Test
  void aPolicyThatDeniesEvalDeniesHandlersAndAddresses() {
    open("<a id=a>x</a>");
    config("[policy]\nenabled = true\nverbs_denied = [\"eval\"]\n");
    for (String name : List.of("ONCLICK", "href", "xlink:href", "srcdoc")) {
      fails(ErrorCode.PERMISSION_DENIED, "attr", "set", "#a", name, "x");
    }
    ok("attr", "set", "#a", "title", "x");
    assertEquals("id,title", page("a.getAttributeNames().join()"));
  }

  @Test
  void countAndInspectNeverWaitForWhatIsHidden() {
    open("<button>Go</button><button disabled>Go</button><button id=h hidden>Stop</button>");
    assertEquals("3", text("count", "button"));
    assertEquals("0", text("count", "a"));
    assertEquals("2", text("count", "--by", "name", "Go"));
    assertEquals("0", text("count", "--by", "name", "Stop"));
    assertFalse(ok("inspect", "#h").path("visible").asBoolean());
    assertHas(
        ok("inspect", ":disabled", "--style", "display"),
        "\"enabled\":false,\"occluded\":false,\"styles\":{\"display\":\"inline-block\"}");
  }

  @Test
  void framesAreListedAndEvaluatedIn() {
    site.serve("/inner", "<title>Inner</title>");
    String tab = open("<iframe name=pay src='$OTHER/inner?token=s3cret'></iframe>");
    JsonNode frame = ok("frame", "list").path("frames").path(1);
    assertEquals(tab, frame.path("parentId").asString());
    assertEquals("pay", frame.path("name").asString());
    assertLacks(frame, "s3cret");
    assertEquals(
        "Inner",
        ok("eval", "--frame", frame.path("id").asString(), "document.title")
            .path("value")
            .asString());
    fails(ErrorCode.TARGET_NOT_FOUND, "eval", "--frame", "url:nowhere", "1");
  }

  @Test
  void addressesLoseTheirCredentials() {
    open("<a href='/in?page=2&token=dummy'>In</a>");
    assertEquals("<a href=\"/in?page=2&amp;token=&lt;redacted&gt;\">In</a>", text("html", "a"));
    assertEquals("true", ok("html").path("masked").asString());
    assertEquals(
        "/in?page=2&token=<redacted>", ok("attr", "get", "a", "href").path("value").asString());
    assertEquals(
        "{\"href\":\"/in?page=2&token=<redacted>\"}",
        ok("attr", "list", "a").path("attributes").toString());
  }
}
