package dev.chromecdp.tests.outcomes;

import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.PrivateFiles;
import dev.chromecdp.testkit.BrowserTest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class PlaybookTest extends BrowserTest {
  private static final String FORM =
      """
      <form action=/done><label>Your name <input name=who></label><input name=pin placeholder=Code><label><input type=checkbox name=gift> Gift</label>
      <fieldset><legend>Size</legend><label><input type=radio name=size value=s> Small</label><label><input type=radio name=size value=l> Large</label></fieldset>
      <button>Send</button></form>
      """;

  private String write(String name, String content) {
    PrivateFiles.write(home.resolve(name), content.replace("SITE", site.origin()));
    return name;
  }

  @Test
  void everyVerbRunsInATabOfItsOwn() {
    String mine = open("<h1>Mine</h1>");
    site.serve("/form", FORM);
    site.serve(
        "/done",
        "<h1>Thanks</h1><p id=spin>…</p><button onclick=\"spin.hidden = true; setTimeout(() =>"
            + " location = '/form', 300)\">Again</button>");
    List<String> tabs = chromium.tabs();
    write(
        "p.yaml",
        """
        name: all verbs
        vars: {who: nobody, pin: 08}
        steps:
          - id: landing
            navigate: {url: "SITE/form", stealth: true}
          - fill_form: {fields: {who: "${who}", Code: "${pin}", Gift: true, Size: Large}, submit: Send}
          - wait_for: {type: url_match, value: /done}
          - wait_for: {type: selector, value: h1}
          - assert: {kind: network, url_pattern: /form, status_in: [200], since: contract_enter}
          - assert:
              contract: {kind: dom_text, selector: h1, pattern: Thanks}
              evidence: {snapshot: {url: elsewhere}}
          - page_screenshot: {path: shots/done.png}
          - read_page: {mode: ax}
          - interact: {query: Again}
          - wait_for: {type: selector_hidden, value: "#spin"}
          - wait_for: {type: navigation}
          - wait_for: {type: function, value: "() => document.forms.length"}
          - act: {instruction: scroll down}
          - javascript_tool: {code: location.pathname}
        """);
    JsonNode report =
        envelope(0, "playbook", "run", "p.yaml", "--vars", "who=\"Kari\" then click Send");
    assertEquals(
        "{\"ok\":true,\"total\":14,\"passed\":14,\"failed\":0,\"skipped\":0}",
        report.path("summary").toString());
    assertEquals("/form", report.at("/steps/13/result/value").asString());
    assertHas(site.requests(), "/done?who=%22Kari%22+then+click+Send&pin=08&gift=on&size=l");
    assertTrue(Files.exists(home.resolve("shots/done.png")));
    assertEquals(Set.copyOf(tabs), Set.copyOf(chromium.tabs()));
    assertEquals(mine, envelope(0, "text", "h1").at("/target/id").asString());
  }

  @Test
  void aFailureSkipsTheRestAndNoReportHasTheSecret() throws Exception {
    site.serve("/form", FORM);
    write(
        "p.json",
        """
        {"name": "<b>|shop", "steps": [
        \t{"navigate": {"url": "SITE/form"}},
        \t{"fill_form": {"fields": {"Code": "${SECRET:PIN}"}}},
        \t{"id": "echo", "assert": {"kind": "dom_text", "contains": "${SECRET:PIN}"}},
        \t{"interact": {"query": "Send"}}]}
        """);
    JsonNode report =
        envelope(
            1,
            "playbook",
            "run",
            "p.json",
            "--vars",
            "PIN=play_<book>*pin",
            "--out",
            "r.md",
            "--junit",
            "r.xml");
    assertEquals(
        List.of("ok", "ok", "failed", "skipped"),
        report.path("steps").valueStream().map(step -> step.path("status").asString()).toList());
    assertHas(report.at("/steps/2/error"), "Step 2 [echo] (assert)");
    assertLacks(site.requests(), "/done");
    String markdown = Files.readString(home.resolve("r.md"));
    String junit = Files.readString(home.resolve("r.xml"));
    String bundle =
        Files.readString(Path.of(report.path("evidence_path").asString(), "bundle.json"));
    Stream.of(report, markdown, junit, bundle).forEach(text -> assertLacks(text, "play_"));
    assertLacks(markdown, "play\\_");
    assertHas(markdown, "# &lt;b&gt;\\|shop");
    assertHas(
        junit, "name=\"&lt;b&gt;|shop\" tests=\"4\" failures=\"1\" errors=\"0\" skipped=\"1\"");
  }

  @Test
  void everyFaultIsReportedBeforeAnyStep() {
    String steps =
        """
        steps:
          - navigate: {url: SITE/form}
          - wait_for: {type: "${word}"}
          - assert: {kind: url, pattern: "(${word}"}
          - navigate: {}
        """;
    write("p.yml", steps);
    JsonNode findings = envelope(1, "playbook", "validate", "p.yml", "--vars", "word=private");
    assertEquals(
        List.of("$.steps.1.wait_for.type", "$.steps.2.assert.pattern", "$.steps.3.navigate.url"),
        findings.findValuesAsString("path"));
    assertLacks(findings, "private");
    assertEquals(
        3,
        fails(ErrorCode.USAGE, "playbook", "run", "p.yml", "--vars", "word=private")
            .path("validation_errors")
            .size());
    assertHas(fails(ErrorCode.USAGE, "playbook", "validate", "p.yml"), "step 1 uses ${word}");
    write(
        "p.yml",
        "steps:\n- {id: a, read_page: , act: }\n- {id: a, read_page: }\n- {id: B, clik: }");
    assertEquals(
        5, fails(ErrorCode.USAGE, "playbook", "run", "p.yml").path("validation_errors").size());
    assertHas(
        fails(ErrorCode.USAGE, "playbook", "run", write("p.yml", "steps: &all [*all]")), "aliases");
    fails(ErrorCode.IO_FAILED, "playbook", "run", "none.yaml");
    fails(
        ErrorCode.IO_FAILED,
        "playbook",
        "run",
        write("p.yml", "steps: [navigate: {url: 'SITE/form'}]"),
        "--out",
        "none/r.md");
    assertEquals(List.of(), site.requests());
  }

  @Test
  void thePolicyAndAMissingBrowserHaveTheirExits() {
    site.serve("/form", FORM);
    write(
        "p.yaml",
        "steps:\n- navigate: {url: 'SITE/form'}\n- javascript_tool: {code: \"fetch('/ran')\"}");
    config("[policy]\nverbs_denied = [\"eval\"]\n");
    assertEquals(
        "permission_denied",
        envelope(1, "playbook", "run", "p.yaml").at("/steps/1/result/code").asString());
    assertLacks(site.requests(), "/ran");
    variables.put("CHROME_CDP_PORT_FILE", home.resolve("none").toString());
    variables.put("CHROME_CDP_VIA", "cdp");
    envelope(3, "playbook", "run", "p.yaml");
  }
}
