package dev.chromecdp.tests.outcomes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Json;
import dev.chromecdp.testkit.BrowserTest;
import dev.chromecdp.testkit.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class AssertTest extends BrowserTest {
  static final String SHOP =
      """
      <h1 id=h>Cart</h1><script>var orders = 0</script><input id=q>
      <button id=b onclick="orders++; fetch('/order?token=hush-hush', {method: 'POST'}).then(() => h.textContent = 'Thank you')">Place order</button>
      <button id=ask onclick="h.textContent = confirm('Sure?') ? 'Gone' : 'Kept'">Ask</button><button id=idle>Idle</button>
      """;

  static String json(String text) {
    return text.replace('\'', '"');
  }

  static String says(String words) {
    return json("{'kind':'dom_text','selector':'h1','contains':'%s'}".formatted(words));
  }

  private static String ordered(int status) {
    return json(
        "{'kind':'network','url_pattern':'/order','status_in':[%d],'since':'last_tool_call'}"
            .formatted(status));
  }

  private String verdict(String assertion) {
    JsonNode envelope =
        Json.parse(new String(run("--json", "assert", json(assertion)).out(), UTF_8));
    assertEquals(
        envelope.path("ok").asBoolean(),
        envelope.at("/result/verdict").asString("").equals("pass"));
    return envelope
        .at(envelope.has("error") ? "/error/verdict" : "/result/verdict")
        .asString(envelope.toString());
  }

  @Test
  void aFailureNamesTheLeafAndWhatWasSeen() {
    open(SHOP);
    JsonNode error =
        fails(
            ErrorCode.ASSERTION_FAILED,
            "assert",
            json("{'kind':'and','children':[{'kind':'url','pattern':'/page$'},%s,{'kind':'no_dialog'}]}")
                .formatted(says("Paid")));
    assertEquals(
        "[{\"name\":\"$.children.1[dom_text]\",\"expected\":\"h1 to contain"
            + " \\\"Paid\\\"\",\"actual\":\"\\\"Cart\\\"\"}]",
        error.path("failed_assertions").toString());
    assertEquals(2, error.at("/evidence/details/children").size());
    assertEquals(
        "pass",
        verdict(
            "{'kind':'not','child':{'kind':'dom_count','selector':'button','op':'gte','value':4}}"));
    assertEquals("pass", verdict("{'kind':'dom_text','pattern':'C.rt'}"));
    page("idle.textContent = 'Caf\\u00e9\\u00a012'");
    assertEquals("pass", verdict("{'kind':'dom_text','contains':'Cafe\\u0301 12'}"));
    assertEquals("fail", verdict("{'kind':'dom_text','selector':'h2','contains':'Cart'}"));
  }

  @Test
  void itReadsWhereScriptAndActingAreDeniedAndADialogIsUp() {
    open(SHOP);
    ok("click", "#ask");
    config("[policy]\nread_only = [\"127.0.0.1\"]\nverbs_denied = [\"eval\"]\n");
    assertEquals("fail", verdict("{'kind':'no_dialog'}"));
    assertEquals("pass", verdict("{'kind':'url','pattern':'/page'}"));
    fails(ErrorCode.DIALOG_OPEN, "assert", says("Cart"), "--within-time", "10s");
    config("");
    ok("dialog", "accept", "--expect", says("Gone"));
    config("[policy]\nread_only = [\"127.0.0.1\"]\nverbs_denied = [\"eval\"]\n");
    assertEquals("pass", verdict(says("Gone")));
  }

  @Test
  void requestsCountFromTheLastAction() {
    site.serve("/order", exchange -> Site.answer(exchange, 201, "text/plain", "ok"));
    open(SHOP);
    JsonNode result = ok("click", "#b", "--expect", ordered(201));
    assertEquals(1, result.at("/expect/evidence/details/matched_count").asInt());
    assertLacks(result, "hush");
    ok("text", "h1");
    assertEquals("pass", verdict(ordered(201)));
    assertEquals("fail", verdict(ordered(200)));
    ok("click", "#idle");
    assertEquals("fail", verdict(ordered(201)));
    site.serve("/order", _ -> {});
    ok("click", "#b");
    assertEquals("inconclusive", verdict("{'kind':'not','child':%s}".formatted(ordered(500))));
  }

  @Test
  void theConsoleAndMeasurements() {
    variables.put("CHROME_CDP_CONSOLE_BUFFER", "10");
    open("<img src=/none><script>console.warn('low stock'); throw new Error('boom')</script>");
    String console =
        "{'kind':'console','schema_version':1,'max_age_ms':1000,'op':'eq','value':1,%s}";
    assertEquals("pass", verdict(console.formatted("'type':'error'")));
    assertEquals(
        "pass",
        verdict(console.formatted("'type':'warning','message_pattern':'^low','uncaught':false")));
    assertEquals("fail", verdict(console.formatted("'message_pattern':'low','uncaught':true")));
    page("for (let i = 0; i < 20; i++) console.log(i)");
    assertEquals("inconclusive", verdict(console.formatted("'type':'error'")));

    String measure =
        "{'kind':'performance','schema_version':1,'max_age_ms':1000,'metric':'%s','unit':'%s','op':'gte','value':1}";
    assertEquals("pass", verdict(measure.formatted("navigation.domInteractive", "ms")));
    assertEquals("pass", verdict(measure.formatted("resource.count", "count")));
    assertEquals("pass", verdict(measure.formatted("puppeteer.LayoutCount", "count")));
    assertEquals("pass", verdict(measure.formatted("puppeteer.JSHeapUsedSize", "bytes")));
    assertEquals("fail", verdict(measure.formatted("puppeteer.LayoutDuration", "seconds")));
    assertEquals(
        "inconclusive", verdict(measure.formatted("navigation.domInteractive", "seconds")));
    assertEquals("inconclusive", verdict(measure.formatted("paint.last", "ms")));
  }

  @Test
  void aTaughtPictureIsRecognised() {
    open(
        "<div id=d style='width:40vw;height:30vh;margin:9vh 7vw;background:navy'></div><p"
            + " id=p>Total 10");
    String like = "{'kind':'screenshot_class','class_id':'done','distance_max':10}";
    assertEquals("inconclusive", verdict(like));
    ok("screenshot", "-o", "done.png");
    ok("contract", "teach", "done", "done.png");
    assertEquals(4, ok("contract", "show", "done").path("threshold_recommended").asInt());
    page("p.textContent = 'Total 12'");
    assertEquals("pass", verdict(like));
    page("d.style.margin = '55vh 0 0 52vw'");
    assertEquals("fail", verdict(like));
    assertEquals(
        "inconclusive", verdict("{'kind':'image_qa','question':'Blue?','expected_pattern':'yes'}"));
    fails(ErrorCode.USAGE, "contract", "teach", "../up", "done.png");
  }

  @Test
  void expectGoesWithWhateverActsAndIsCheckedFirst() {
    ok("open", site.serve("/first", "<h1>First</h1>"), "--expect", says("First"));
    open(SHOP);
    fails(ErrorCode.USAGE, "click", "#b", "--expect", "{\"kind\":\"url\"}");
    fails(ErrorCode.USAGE, "click", "#b", "--expect", says("x").replace("h1", "h1:has-text(x)"));
    fails(ErrorCode.USAGE, "snap", "--expect", says("Cart"));
    config("[policy]\nverbs_denied = [\"assert\"]\n");
    fails(ErrorCode.PERMISSION_DENIED, "click", "#b", "--expect", says("Cart"));
    config("");
    assertEquals("0", page("orders"));
    ok("eval", "void setTimeout(() => h.textContent = 'Late', 100)", "--expect", says("Late"));
    ok(
        "nav",
        site.serve("/next", "<h1>Next</h1>"),
        "--target",
        "url:/page",
        "--expect",
        says("Next"));
  }

  @Test
  void aBrokenPromiseLeavesAPrivateRedactedBundle() throws IOException {
    open(
        SHOP
            + "<input type=password value=hunter-two><script>console.error('<script>alert(1)<' +"
            + " '/script>')</script>");
    variables.put("CHROME_CDP_SECRET_PIN", "bundle-pin-77");
    ok("fill", "--secret", "PIN", "#q");
    page("document.body.append(q.value); console.log(q.value)");
    Path stale = Files.createDirectories(home.resolve(".local/state/chrome-cdp/evidence/stale"));
    Files.writeString(stale.resolve("dom.json"), "{}");
    assertTrue(stale.toFile().setLastModified(1000));

    JsonNode error =
        fails(
            ErrorCode.ASSERTION_FAILED,
            "click",
            "#b",
            "--expect",
            says("Refunded"),
            "--timeout",
            "1s");
    assertEquals("1", page("orders"));
    Path bundle = Path.of(error.path("evidence_path").asString());
    assertEquals(
        "rwx------",
        java.nio.file.attribute.PosixFilePermissions.toString(
            Files.getPosixFilePermissions(bundle)));
    assertTrue(Files.size(bundle.resolve("screenshot.png")) > 1000);
    for (String name :
        List.of("dom.json", "network.json", "console.json", "bundle.json", "index.html")) {
      String content = Files.readString(bundle.resolve(name));
      List.of("hunter-two", "hush-hush", "bundle-pin")
          .forEach(secret -> assertLacks(content, secret));
    }
    String page = Files.readString(bundle.resolve("index.html"));
    assertHas(page, "h1 to contain &quot;Refunded&quot;");
    assertLacks(page, "<script");
    assertFalse(Files.exists(stale));
  }

  @Test
  void evidenceHoldsThePageAgainstASchema() throws IOException {
    open("<meta property=og:title content=Tea>");
    fails(ErrorCode.USAGE, "evidence", "--include", "schema_diff");
    fails(ErrorCode.USAGE, "evidence", "--schema", "{");
    ok(
        "evidence",
        "-o",
        "out",
        "--include",
        "schema_diff",
        "--schema",
        json("{'title':'string','isbn':'string'}"));
    JsonNode diff = Json.parse(Files.readString(home.resolve("out/schema_diff.json")));
    assertEquals("Tea", diff.at("/data/title").asString());
    assertEquals("[\"isbn\"]", diff.path("fields_missing").toString());
  }

  @Test
  void evidenceGathersWhatItCanAndOverwritesNothing() {
    open(SHOP + "<input type=password>");
    JsonNode first = ok("evidence", "-o", "out", "--include", "phash,gate,contract_facts");
    assertEquals(
        "[\"phash.json\",\"contract_facts.json\",\"gate.json\"]", first.path("parts").toString());
    assertEquals(home.resolve("out").toString(), first.path("path").asString());
    ok("click", "#ask");
    JsonNode second = ok("evidence", "-o", "out", "--network-window", "1m");
    assertEquals(home.resolve("out"), Path.of(second.path("path").asString()).getParent());
    assertHas(second.path("parts"), "network.json");
    assertHas(second.at("/missing/screenshot"), "dialog");
  }
}
