package dev.chromecdp.tests.connection;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Json;
import dev.chromecdp.policy.Origin;
import dev.chromecdp.testkit.BrowserTest;
import dev.chromecdp.verbs.pipeline.Live;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class PolicyTest extends BrowserTest {
  private static final String BUTTON = "<button onclick='window.hit = 1'>Go</button>";

  /** Whatever origin we read into an address, Chrome reads the same. */
  @Test
  void originsAgreeWithChromesParser() {
    List<String> pieces =
        List.of(
            "a.test",
            "B.TEST",
            "xn--bcher-kva",
            "bücher",
            "faß",
            "。",
            "１",
            "127.0.0.1",
            "0x7f",
            "1",
            "010",
            "256",
            ".",
            "..",
            ":",
            ":80",
            ":0443",
            ":0",
            ":99999",
            "@",
            "\\",
            "/",
            "//",
            "?",
            "#",
            "%2e",
            "%40",
            "[::1]",
            "[::ffff:1.2.3.4]",
            "\t",
            " ",
            "-",
            "_",
            "\u00ad",
            ";");
    Random random = new Random(11);
    List<String> urls =
        Stream.generate(
                () ->
                    List.of(
                                "http://",
                                "HTTPS://",
                                "http:\\\\",
                                "http:/",
                                "http:",
                                " ws://",
                                "blob:https://")
                            .get(random.nextInt(7))
                        + random
                            .ints(1 + random.nextInt(5), 0, pieces.size())
                            .mapToObj(pieces::get)
                            .collect(joining()))
            .limit(20_000)
            .toList();
    open("<p>x");
    JsonNode chromes =
        Json.parse(page(Json.write(urls) + ".map(url => URL.parse(url)?.origin ?? 'null')"));
    int compared = 0;
    for (int i = 0; i < urls.size(); i++) {
      Optional<Origin> ours = Origin.of(urls.get(i));
      // Chrome goes nowhere for an address that it cannot read, so our reading of one does no harm.
      if (ours.isPresent() && !chromes.path(i).asString().equals("null")) {
        assertEquals(Origin.of(chromes.path(i).asString()), ours, urls.get(i));
        assertTrue(
            ours.get().host().startsWith("[")
                || chromes.path(i).asString().contains("//" + ours.get().host()),
            urls.get(i));
        compared++;
      }
    }
    assertTrue(compared > 2000, compared + " were compared");
  }

  @Test
  void aTabThatNavigatesWhileACommandWaitsIsJudgedAgain() {
    site.serve("/bank", BUTTON);
    open("<p>no button yet");
    config("[policy]\nallow = [\"127.0.0.1\"]\n");
    page("void setTimeout(() => location = '%s/bank', 400)".formatted(site.other()));
    assertHas(fails(ErrorCode.PERMISSION_DENIED, "click", "button").path("origin"), "localhost");
    assertEquals("undefined", page("window.hit"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          allow = ["a.test"]                          | line 1: allow
          [polcy]\\nallow = ["a.test"]                | line 1: polcy
          [policy]\\n\\nalow = ["a.test"]             | line 3: alow
          [policy]\\nallow = ["a.test/path"]          | line 2: allow
          [policy]\\nallow = ["a.test, b.test"]       | line 2: allow
          [policy]\\non_violation = "warn"            | line 2: on_violation
          [policy]\\nenabled = "no"                   | line 2: enabled
          [policy]\\nallow = [“a.test”]               | line 2
          """)
  void aMistakeFailsClosedAndSaysWhere(String toml, String place) {
    open(BUTTON);
    config(toml.replace("\\n", "\n"));
    assertHas(
        fails(ErrorCode.PERMISSION_DENIED, "click", "button").path("message"),
        "config.toml, " + place);
    assertEquals("undefined", page("window.hit"));
  }

  @Test
  void initKeepsTheRestOfTheFileAndNeverReplacesAPolicy() throws IOException {
    open(BUTTON);
    config("\uFEFF# mine\r\ntimeout = \"9s\"");
    assertTrue(
        text("--json", "policy", "init", "--print")
            .matches("(?s)\\[policy]\nallow = \\[\"127.*\n\\{\"ok\":true.*\"written\":false.*"));
    String written = Files.readString(Path.of(ok("policy", "init").path("config").asString()));
    assertTrue(written.startsWith("\uFEFF# mine\r\ntimeout = \"9s\"\r\n\r\n[policy]\r\n"), written);
    ok("click", "button");
    fails(ErrorCode.PERMISSION_DENIED, "eval", "1");
    fails(ErrorCode.PERMISSION_DENIED, "nav", site.other());
    fails(ErrorCode.USAGE, "policy", "init");
    fails(ErrorCode.USAGE, "policy", "init", "--wildcard", "--print");
  }

  @Test
  void aPromptLetsOneCommandPastAllowButNotPastDeny() {
    open(BUTTON);
    List<String> questions = new ArrayList<>();
    config("[policy]\nallow = [\"a.test\"]\ndeny = [\"localhost\"]\non_violation = \"prompt\"\n");
    fails(ErrorCode.PERMISSION_DENIED, "click", "button");
    assertEquals(7, answering(false, questions, "click", "button"));
    assertEquals(7, answering(true, questions, "click", "button", "--no-input"));
    assertEquals(7, answering(true, questions, "nav", site.other()));
    assertEquals("undefined", page("window.hit"));
    assertEquals(0, answering(true, questions, "click", "button"));
    assertEquals("1", page("hit"));
    assertEquals(2, questions.size(), questions::toString);
  }

  private int answering(boolean yes, List<String> questions, String... arguments) {
    variables.put("CALLER_TERMINALS", "012");
    return prepare(
            new Live() {
              @Override
              public void out(String text) {}

              @Override
              public void err(String text) {
                questions.add(text);
              }

              @Override
              public Optional<String> readLine() {
                return Optional.of(yes ? "Yes" : "");
              }
            },
            arguments)
        .run()
        .exit();
  }
}
