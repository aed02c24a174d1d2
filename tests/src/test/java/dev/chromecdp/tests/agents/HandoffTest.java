package dev.chromecdp.tests.agents;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.testkit.Site;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class HandoffTest extends Agents {
  private static final String NOTICE = "document.querySelector('div:popover-open')";

  /** Finds the button as a screen reader would, and clicks it as a person would. */
  private void press(String tab, String name) {
    eventually("true", "!!" + NOTICE);
    ok("activate", tab);
    JsonNode button =
        chromium
            .sendTo(tab, "Accessibility.getFullAXTree")
            .path("nodes")
            .valueStream()
            .filter(node -> node.at("/role/value").asString("").equals("button"))
            .filter(node -> node.at("/name/value").asString("").equals(name))
            .findFirst()
            .orElseThrow();
    JsonNode box =
        chromium
            .sendTo(tab, "DOM.getBoxModel", "backendNodeId", button.path("backendDOMNodeId"))
            .at("/model/content");
    for (String type : List.of("mousePressed", "mouseReleased")) {
      chromium.sendTo(
          tab,
          "Input.dispatchMouseEvent",
          "type",
          type,
          "x",
          box.get(0).asInt() + 5,
          "y",
          box.get(1).asInt() + 5,
          "button",
          "left",
          "clickCount",
          1);
    }
  }

  @Test
  void onlyThePersonEndsAHandoffWhereverThePageHasGone() {
    String tab = open(PAGE);
    var waiting = begin("click", "--by", "name", "I'm done");
    var handoff = begin("handoff", "Sign <b>in</b>");
    eventually("true", "!!" + NOTICE);
    assertFalse(last(waiting).path("ok").asBoolean());
    assertHas(text("snap"), "Sign <b>in</b>");
    for (String line :
        List.of("click #b", "key Enter", "eval 1", "nav --reload", "handoff Again")) {
      fails(ErrorCode.LEASE_CONFLICT, line.split(" "));
    }
    ok("resume");
    assertEquals("null", page(NOTICE + ".shadowRoot"));
    page(NOTICE + ".click(), " + NOTICE + ".remove()");
    eventually("true", "!!" + NOTICE);
    site.serve(
        "/strict",
        exchange -> {
          exchange
              .getResponseHeaders()
              .set(
                  "Content-Security-Policy",
                  "default-src 'none'; require-trusted-types-for 'script'");
          Site.answer(exchange, 200, "text/html", "<dialog id=d>Code</dialog>");
        });
    page("setTimeout(() => location = '%s/strict')".formatted(site.other()));
    eventually("true", "!!window.d && !!" + NOTICE);
    page("d.showModal()");
    eventually("true", "d.contains(%s)".formatted(NOTICE));
    assertFalse(handoff.isDone());
    press(tab, "I'm done");
    assertEquals(site.other() + "/strict", last(handoff).at("/result/url").asString());
    assertEquals("null", page(NOTICE));
    ok("eval", "1");
  }

  @Test
  void aHandoffThatNobodyEndsFailsAndLeavesNothing() {
    String tab = open(PAGE);
    fails(ErrorCode.TARGET_TIMEOUT, "handoff", "Pay", "--timeout", "1s");
    ok("click", "#b");
    assertEquals("null", page(NOTICE));
    var handoff = begin("handoff", "Pay");
    eventually("true", "!!" + NOTICE);
    chromium.send("Target.closeTarget", "targetId", tab);
    assertEquals("target_not_found", last(handoff).at("/error/code").asString());
  }

  @Test
  void aPauseStopsEveryActionUntilThePersonResumes() {
    String tab = open(PAGE);
    var click = begin("click", "#later");
    ok("pause");
    page("b.id = 'later'");
    assertFalse(last(click).path("ok").asBoolean());
    assertEquals(
        "pause", fails(ErrorCode.LEASE_CONFLICT, "click", "#later").path("held_by").asString());
    ok("snap");
    fails(ErrorCode.ASSERTION_FAILED, "resume", "--expect-url", site.origin());
    fails(ErrorCode.ASSERTION_FAILED, "resume", "--expect-text", "Signed in");
    assertEquals("0", page("hits"));
    press(tab, "Resume");
    eventually("null", NOTICE);
    ok("click", "#later");
    String ref = ok("snap", "--role", "button").at("/nodes/0/ref").asString();
    ok("pause");
    reconnect();
    fails(ErrorCode.LEASE_CONFLICT, "click", "#later");
    ok("resume", "--expect-url", site.origin() + "/page", "--expect-selector", "#t");
    fails(ErrorCode.STALE_REF, "click", ref);
    ok("click", "#later");
    assertEquals("2", page("hits"));
  }

  @Test
  void aPausedTabOutlivesItsWorkspace() {
    String own = workspace("a");
    ok("pause", own);
    ok("workspace", "delete", "a");
    assertTrue(chromium.tabs().contains(own));
  }

  @Test
  void thePointerAndBadgeShowOnlyWhenAskedAndGetInNobodysWay() {
    open(PAGE);
    ok("click", "#b");
    String shown = "document.querySelectorAll('canvas:popover-open').length";
    assertEquals("0", page(shown));
    String plain = text("snap") + text("text", "body");
    ok("click", "#b", "--show-pointer");
    ok("click", "#b", "--show-pointer");
    eventually("2", shown);
    eventually(
        "true",
        "(({x, y}) => document.elementFromPoint(x + 16, y + 16) == b)"
            + "(document.querySelectorAll('canvas')[1].getBoundingClientRect())");
    assertEquals(plain, text("snap") + text("text", "body"));
    assertEquals("3", page("hits"));
  }
}
