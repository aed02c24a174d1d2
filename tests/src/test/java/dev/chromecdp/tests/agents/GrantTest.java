package dev.chromecdp.tests.agents;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.ErrorCode;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GrantTest extends Agents {
  private String lend(String... flags) {
    String tab = open(PAGE);
    ok("workspace", "new", "w");
    ok(
        Stream.concat(Stream.of("workspace", "grant", "w", tab), Stream.of(flags))
            .toArray(String[]::new));
    ok(in("w", "use", tab));
    return tab;
  }

  @Test
  void eachLevelAllowsItsVerbsAndThoseBelow() {
    String tab = lend();
    List<String> levels = List.of("observe", "inspect", "interact", "debug", "unsafe");
    List<List<String>> verbs =
        List.of(
            List.of("list", "console", "net --headers"),
            List.of("snap", "net --body", "text body"),
            List.of("click #b", "scroll --dy 1", "lease take"),
            List.of(
                "eval 1",
                "cookie list",
                "storage local list",
                "route list",
                "net --no-redact",
                "count --by jspath document.body"),
            List.of("raw Page.getLayoutMetrics"));
    for (int granted = 0; granted < levels.size(); granted++) {
      ok("workspace", "grant", "w", tab, "--level", levels.get(granted));
      for (int needed = 0; needed < levels.size(); needed++) {
        for (String line : verbs.get(needed)) {
          envelope(needed <= granted ? 0 : 7, in("w", line.split(" ")));
        }
      }
    }
    assertEquals("3", page("hits"));
    fails(ErrorCode.PERMISSION_DENIED, in("w", "raw", "Log.enable"));
    ok("workspace", "grant", "w", tab, "--level", "unsafe", "--method", "Page.getFrameTree");
    ok(in("w", "raw", "Page.getFrameTree"));
    fails(ErrorCode.PERMISSION_DENIED, in("w", "raw", "Page.getLayoutMetrics"));
    ok("workspace", "grant", "w", tab, "--level", "inspect");
    assertFalse(ok("lease", "status").path("held").asBoolean());
    fails(ErrorCode.PERMISSION_DENIED, in("w", "close"));
    ok("workspace", "delete", "w");
    assertTrue(chromium.tabs().contains(tab));
  }

  @Test
  void itIsNeverLoweredToFit() {
    String tab = open(PAGE);
    ok("workspace", "new", "r", "--read-only");
    fails(ErrorCode.USAGE, "workspace", "grant", "r", tab);
    fails(ErrorCode.USAGE, "workspace", "grant", "nobody", tab);
    assertEquals(List.of(), tabsOf("r"));
  }

  @Test
  void itEndsForGoodWhenTheTabLeavesItsOriginUnlessItFollows() {
    String tab = lend();
    ok(in("w", "nav", site.serve("/next", "Next")));
    ok("nav", site.other() + "/next");
    ok("nav", site.origin() + "/next");
    fails(ErrorCode.TARGET_NOT_FOUND, in("w", "text", "body"));
    ok("workspace", "grant", "w", tab, "--follow-origins");
    ok(in("w", "nav", site.other() + "/next"));
    assertHas(text(in("w", "text", "body")), "Next");
  }

  @Test
  void whatTheTabDidElsewhereBeforeIsNotLent() {
    String tab = open("/bank", "<script>console.log('balance')</script>");
    site.serve("/app", "<script>console.log('app')</script>");
    ok("nav", site.other() + "/app");
    ok("workspace", "new", "w");
    ok("workspace", "grant", "w", tab, "--level", "observe");
    assertEquals(
        List.of("app"),
        ok(in("w", "console", "--level", "log", "--target", tab)).findValuesAsString("text"));
    assertHas(ok("net"), "/bank");
    assertLacks(ok(in("w", "net", "--target", tab)), "/bank");
  }

  @Test
  void revokingAbortsCommandsAndStreamsAndUndoesWhatWasLeft() {
    String tab = lend("--level", "debug");
    ok(in("w", "route", "add", "*/api", "--status", "418"));
    ok(in("w", "emulate", "timezone", "Asia/Tokyo"));
    ok(in("w", "record", "start"));
    var click = begin(in("w", "click", "#later"));
    var stream = begin(in("w", "console", "--follow"));
    ok("workspace", "revoke", "w", tab);
    page("b.id = 'later'");
    assertEquals("not_started", last(click).at("/error/execution").asString());
    assertEquals("cancelled", last(click).at("/error/code").asString());
    assertEquals("cancelled", last(stream).at("/error/code").asString());
    assertEquals("0", page("hits"));
    eventually("404", "fetch('/api').then(reply => reply.status)");
    eventually("false", "Intl.DateTimeFormat().resolvedOptions().timeZone == 'Asia/Tokyo'");
    until(() -> !ok("record", "status").path("recording").asBoolean());
  }

  @Test
  void whatRawSetInTheTabEndsWithTheGrant() {
    String tab = lend("--level", "unsafe");
    page("b.onclick = () => alert('Sure?'), 0");
    ok(in("w", "click", "#b"));
    ok(in("w", "raw", "Page.handleJavaScriptDialog", "{\"accept\":true}"));
    until(() -> run("text", "body").exit() == 0);
    ok(in("w", "raw", "Page.addScriptToEvaluateOnNewDocument", "{\"source\":\"window.left = 1\"}"));
    ok(in("w", "raw", "Emulation.setTimezoneOverride", "{\"timezoneId\":\"Asia/Tokyo\"}"));
    ok(in("w", "raw", "Network.setBlockedURLs", "{\"urls\":[\"*/api\"]}"));
    ok("nav", "--reload");
    String api = "fetch('/api').then(reply => reply.status, () => 'blocked')";
    assertEquals("blocked", page(api));
    String traces =
        "['left' in window, Intl.DateTimeFormat().resolvedOptions().timeZone == 'Asia/Tokyo']";
    assertEquals("[true,true]", page(traces));
    ok("workspace", "revoke", "w", tab);
    until(() -> run("nav", "--reload").exit() == 0 && page(traces).equals("[false,false]"));
    eventually("404", api);
  }

  @Test
  void revokingByAddressMeansTheTabThatWasLent() {
    open(PAGE);
    lend();
    assertTrue(ok("workspace", "revoke", "w", "url:/page").path("revoked").asBoolean());
    assertEquals(List.of(), tabsOf("w"));
  }

  @Test
  void theEndOfItsTermAbortsToo() {
    lend("--for", "1s");
    fails(ErrorCode.CANCELLED, in("w", "wait", "--text", "never"));
    assertEquals(List.of(), tabsOf("w"));
  }

  @Test
  void onlyThePopupsThatItOpensAreLentAlong() {
    site.serve("/popup", "Popup");
    String tab = lend();
    ok("click", "#pop");
    assertEquals(List.of(tab), tabsOf("w"));
    String popup = ok(in("w", "click", "#pop")).at("/changes/new_tabs/0/id").asString();
    assertEquals(List.of(tab, popup), tabsOf("w"));
    fails(ErrorCode.PERMISSION_DENIED, in("w", "eval", "1", "--target", popup));
  }

  @Test
  void aLeaseKeepsOthersFromActingUntilItEnds() {
    String tab = lend();
    ok(in("w", "lease", "take", "--for", "10m"));
    for (String line :
        List.of("click #b", "eval 1", "nav --reload", "close", "lease take", "lease release")) {
      fails(ErrorCode.LEASE_CONFLICT, line.split(" "));
    }
    assertTrue(fails(ErrorCode.LEASE_CONFLICT, "click", "#b").path("retry_after_ms").asLong() > 0);
    assertEquals("workspace w", ok("lease", "status").path("holder").asString());
    ok("snap");
    ok(in("w", "click", "#b"));
    fails(ErrorCode.USAGE, in("w", "lease", "take", "--for", "15m"));
    ok(in("w", "lease", "take", "--for", "1ms"));
    until(() -> run("click", "#b").exit() == 0);
    ok(in("w", "lease", "take"));
    ok("workspace", "revoke", "w", tab);
    ok("click", "#b");
    assertEquals("3", page("hits"));
  }
}
