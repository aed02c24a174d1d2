package dev.chromecdp.tests.recipes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.testkit.BrowserTest;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class SessionTest extends BrowserTest {
  private static final String PAGE =
      "<input id=t><button id=b onclick='saved.push(t.value)'>Save</button><script>var"
          + " saved=[]</script>";

  private static List<String> codes(Printed printed) {
    return printed.json().stream().map(line -> line.at("/error/code").asString("ok")).toList();
  }

  @Test
  void eachLineGetsAnEnvelopeAndAFailureStopsNoOther() {
    String tab = open(PAGE);
    Printed printed =
        streamed(
            "\uFEFF[\"fill\",\"#t\",\"Grüße\"]\r\n\r\n"
                + "# a note\n"
                + "[]\n"
                + "fill #t hunter2\n"
                + "[\"fill\",\"#t\",8]\n"
                + "[\"clack\"]\r"
                + "[\"click\",\"#b\"]",
            "session");
    assertEquals(List.of("ok", "usage", "usage", "usage", "ok"), codes(printed));
    assertEquals(0, printed.exit());
    assertEquals(tab, printed.json().getFirst().at("/target/id").asString());
    assertHas(printed.lines().get(1), "line 5 is not JSON");
    assertLacks(printed, "hunter2");
    assertEquals("[\"Grüße\"]", page("saved"));
  }

  @Test
  void bailStopsAtTheFirstFailure() {
    open(PAGE);
    Printed printed =
        streamed(
            "[\"click\",\"#none\"]\n[\"click\",\"#b\"]", "session", "--bail", "--timeout", "200ms");
    assertEquals(List.of("target_timeout"), codes(printed));
    assertEquals(4, printed.exit());
    assertEquals("[]", page("saved"));
  }

  @Test
  void aLineCanNeitherWidenTheRunNorBreakItsOutput() {
    open(PAGE);
    Printed printed =
        streamed(
            """
            ["click","#b"]
            ["click","#b","--policy-off"]
            ["--allow","127.0.0.1","click","#b"]
            ["list","--session","other"]
            ["list","--port","1"]
            ["console","--follow"]
            ["screenshot","-o","-"]
            ["session"]
            ["daemon","stop"]
            """,
            "session",
            "--allow",
            "allowed.invalid");
    assertEquals("permission_denied", codes(printed).getFirst());
    assertEquals(Collections.nCopies(8, "usage"), codes(printed).subList(1, 9));
    assertEquals("[]", page("saved"));
  }

  @Test
  void textInAnotherEncodingIsNotTyped() {
    open(PAGE);
    assertHas(streamed("[\"fill\",\"#t\",\"Gr\uFFFDe\"]", "session"), "line 1 is not UTF-8");
    assertEquals(2, streamed("\uFFFD\uFFFD[]\n[\"fill\",\"#t\",\"A\"]", "session").exit());
    assertEquals("", page("t.value"));
  }

  @Test
  void aRecordingIsWrittenEvenIfALineFails() throws IOException {
    String lines =
        "[\"open\",\"%s\"]\n[\"click\",\"#b\"]\n[\"clack\"]".formatted(site.serve("/film", PAGE));
    assertEquals(1, streamed(lines, "session", "--record", "no/such/run.gif").exit());
    assertEquals(2, streamed(lines, "session", "--record", "run.gif", "--record-fps", "0").exit());
    Printed printed = streamed(lines, "session", "--record", "run.gif", "--bail");
    assertEquals(List.of("ok", "ok", "usage", "ok"), codes(printed));
    assertEquals("record", printed.json().getLast().path("command").asString());
    assertTrue(javax.imageio.ImageIO.read(home.resolve("run.gif").toFile()).getWidth() > 100);
  }
}
