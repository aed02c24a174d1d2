package dev.chromecdp.tests.recipes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.PrivateFiles;
import dev.chromecdp.testkit.BrowserTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class JournalTest extends BrowserTest {
  private static final String PAGE =
      """
      <label>Pass word <input id=p type=password></label> <label>City <input id=c></label>
      <label><input id=k type=checkbox> Keep</label>
      <table><tr><td>Tea<td><button onclick="got.push('tea')">Buy</button>
      <tr><td>Milk<td><button onclick="got.push('milk', p.value, c.value, k.checked)">Buy</button></table>
      <script>var got = []</script>
      """;

  private Path file() {
    return home.resolve(".local/state/chrome-cdp/journals/@.ndjson");
  }

  @Test
  void whatWasDoneByRefIsDoneAgainByNameWithOtherValues() throws IOException {
    open(PAGE);
    ok("nav", "--reload");
    JsonNode nodes = ok("snap", "--interactive").path("nodes");
    ok("--by", "ref", "fill", nodes.get(0).path("ref").asString(), "dummy-1");
    ok("form", "City=dummy-2", "Keep=true");
    fails(ErrorCode.TARGET_TIMEOUT, "type", "#none", "dummy-3", "--timeout", "100ms");
    ok("click", nodes.get(4).path("ref").asString());

    JsonNode entries = ok("journal").path("entries");
    assertEquals(
        List.of("open", "nav", "snap", "fill", "form", "type", "click"),
        entries.findValuesAsString("verb"));
    assertEquals(Set.of(site.origin()), Set.copyOf(entries.findValuesAsString("origin")));
    assertFalse(entries.get(5).path("ok").asBoolean());
    assertEquals(
        "[\"pass_word\",\"city\"]",
        ok("journal", "--last", "6", "--as-recipe", "buy").path("inputs").toString());
    assertEquals(
        0,
        streamed("", "recipe", "run", "buy", "--set", "pass_word=new", "--set", "city=Oslo")
            .exit());
    assertEquals("[\"milk\",\"new\",\"Oslo\",true]", page("got"));
    assertLacks(Files.readString(file()), "dummy");
    assertEquals(
        "rw-------",
        java.nio.file.attribute.PosixFilePermissions.toString(
            Files.getPosixFilePermissions(file())));
  }

  @Test
  void credentialsAndSpelledKeysAreNotKept() throws IOException {
    open(PAGE);
    ok("nav", site.origin() + "/page?access_token=dummy-1");
    ok("cookie", "set", "sid", "dummy-2");
    ok("storage", "local", "set", "k", "dummy-3");
    ok("headers", "set", "X-Key=dummy-4");
    ok("key", "#p", "d u m m y");
    ok("key", "Tab");
    String kept = Files.readString(file());
    assertLacks(kept.replace(" ", ""), "dummy");
    assertHas(kept, "[\"key\",\"Tab\"]");
  }

  @Test
  void aSessionAndAShellEachHaveTheirOwn() {
    open(PAGE);
    variables.put("CALLER_SHELL", "one");
    ok("click", "#k");
    assertEquals(1, ok("journal", "--as-recipe", "mine").path("steps").asInt());
    assertEquals(0, ok("journal", "--session", "other").path("entries").size());
    assertEquals(2, ok("journal", "--clear").path("entries").size());
    fails(ErrorCode.USAGE, "journal", "--as-recipe", "none");
  }

  @Test
  void itIsBoundedAndSurvivesALineThatWasCutShort() throws IOException {
    String line =
        "\n"
            + "{\"version\":1,\"ts\":\"2027-01-04T12:00:00Z\",\"verb\":\"snap\",\"origin\":\"\",\"ok\":true}";
    PrivateFiles.write(file(), line.repeat(20_000) + line.substring(0, 30));
    ok("list");
    assertEquals(
        List.of("snap", "list"),
        ok("journal", "--last", "2").path("entries").findValuesAsString("verb"));
    assertTrue(Files.size(file()) < 1 << 20);
  }
}
