package dev.chromecdp.tests.outcomes;

import static dev.chromecdp.tests.outcomes.AssertTest.json;
import static dev.chromecdp.tests.outcomes.AssertTest.says;
import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.PrivateFiles;
import dev.chromecdp.testkit.BrowserTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ContractTest extends BrowserTest {
  private static final String SLOW =
      "<h1 id=h>Cart</h1><button id=b onclick=\"orders++; fetch('/order'); setTimeout(() =>"
          + " h.textContent = 'Thank you', 400)\">Order</button><script>var orders = 0</script>";

  private String[] contract(String fields, String... command) {
    PrivateFiles.write(
        home.resolve("c.json"), "\uFEFF" + json("{'id':'order',\r\n" + fields + "}"));
    return Stream.concat(Stream.of("contract", "run", "c.json", "--"), Stream.of(command))
        .toArray(String[]::new);
  }

  @Test
  void onlyTheCheckRepeatsAndAKeyIsUsedOnce() {
    open(SLOW);
    String fields =
        "'pre':%s,'post':{'kind':'and','children':[%s,%s]},'on_fail':{'retry':4},'idempotency_key':'k','critical':true"
            .formatted(
                says("Cart"),
                says("Thank you"),
                "{'kind':'network','url_pattern':'order','status_in':[404],'since':'contract_enter'}");
    JsonNode record = ok(contract(fields, "click", "#b"));
    assertEquals("success", record.path("verdict").asString());
    assertTrue(
        record.at("/pre_evidence/passed").asBoolean()
            && record.at("/post_evidence/passed").asBoolean());
    assertTrue(ok(contract(fields, "click", "#b")).path("from_cache").asBoolean());
    fails(ErrorCode.USAGE, contract(fields, "dblclick", "#b"));
    assertEquals("1", page("orders"));
  }

  @Test
  void aCriticalContractActsOnlyIfTheHookApproves() throws IOException {
    open(SLOW);
    String post = "'domain':'shop','post':{'kind':'no_dialog'}";
    config("approval_hook = \"~/hook\"\n");
    ok(contract(post, "click", "#b"));
    String[] critical = contract(post + ",'critical':true", "click", "#b");
    assertHas(fails(ErrorCode.PERMISSION_DENIED, critical), "cannot be run");
    Path hook =
        Files.writeString(
            home.resolve("hook"),
            "#!/bin/sh\nread -r asked\necho \"$asked\" > asked\ntest -e yes\n");
    assertTrue(hook.toFile().setExecutable(true));
    JsonNode refused = fails(ErrorCode.PERMISSION_DENIED, critical);
    assertEquals("escalated", refused.path("verdict").asString());
    assertEquals("not_started", refused.path("execution").asString());
    assertEquals(
        json("{'contract_id':'order','contract_domain':'shop','command':['click','#b']}\n"),
        Files.readString(home.resolve("asked")));
    assertEquals("1", page("orders"));
    Files.createFile(home.resolve("yes"));
    assertEquals("shop", ok(critical).path("contract_domain").asString());
    assertEquals("2", page("orders"));
  }

  @Test
  void eachWayOfEndingHasItsVerdict() {
    open(SLOW);
    JsonNode invalid =
        fails(
            ErrorCode.USAGE,
            contract("'pre':{'kind':'url'},'on_fail':{'retry':-1}", "click", "#b"));
    assertEquals("validation_error", invalid.path("verdict").asString());
    assertEquals(
        List.of("$.pre.pattern", "$.post", "$.on_fail.retry"), invalid.findValuesAsString("path"));
    String post = "'post':" + says("Refunded");
    assertEquals(
        "validation_error",
        fails(ErrorCode.USAGE, contract(post, "clack", "#b")).path("verdict").asString());
    assertEquals(
        "precondition_violation",
        fails(ErrorCode.ASSERTION_FAILED, contract(post + ",'pre':" + says("Paid"), "click", "#b"))
            .path("verdict")
            .asString());
    assertEquals(
        "execution_error",
        fails(ErrorCode.TARGET_TIMEOUT, contract(post, "click", "#none", "--timeout", "50ms"))
            .path("verdict")
            .asString());
    assertEquals(
        "budget_exhausted",
        fails(
                ErrorCode.ASSERTION_FAILED,
                contract(post + ",'budget':{'wall_ms':10}", "wait", "--for", "50ms"))
            .path("verdict")
            .asString());
    assertEquals("0", page("orders"));

    JsonNode broken =
        fails(ErrorCode.ASSERTION_FAILED, contract(post + ",'on_fail':{'retry':1}", "click", "#b"));
    assertEquals("postcondition_violation", broken.path("verdict").asString());
    assertEquals(1, broken.path("retries").asInt());
    assertTrue(Files.exists(Path.of(broken.path("evidence_path").asString(), "index.html")));
    assertEquals("1", page("orders"));
  }

  @Test
  void anEscalationHandsTheTabToThePerson() {
    open(
        SLOW
            + "<script>new MutationObserver(() => window.shown ||="
            + " !!document.querySelector(':popover-open')).observe(document, {childList: true,"
            + " subtree: true})</script>");
    String[] words =
        contract(
            "'post':%s,'on_fail':{'escalate':'headed-handoff'}".formatted(says("Paid")),
            "wait",
            "--for",
            "0s");
    JsonNode error =
        fails(
            ErrorCode.ASSERTION_FAILED,
            Stream.concat(Stream.of("--timeout", "1s"), Stream.of(words)).toArray(String[]::new));
    assertEquals("escalated", error.path("verdict").asString());
    assertHas(error.at("/escalation/error"), "I'm done");
    assertEquals("true", page("shown"));
  }

  @Test
  void theTabOfTheCommandIsTheOneChecked() {
    open("/cart", SLOW);
    open("/other", "<h1>Other</h1>");
    ok(
        contract(
            "'pre':%s,'post':%s".formatted(says("Cart"), says("Next")),
            "nav",
            site.serve("/next", "<h1>Next</h1>"),
            "--target",
            "url:/cart"));
    ok(contract("'post':" + says("New"), "open", site.serve("/new", "<h1>New</h1>")));
  }
}
