package dev.chromecdp.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.Json;
import dev.chromecdp.testkit.BrowserTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The official SDK drives both transports. Java's has no client for the current version. */
class McpSdkTest extends BrowserTest {
  private static final Path CLIENT =
      Path.of(System.getProperty("project.root"), "tests/src/test/js/sdk-client.js");

  @Test
  void onTheCurrentVersionAndAnEarlierOne() throws IOException {
    String tab =
        open(
            "<label>Note <input id=t></label><p id=p></p><script>onkeyup = (event) => { if"
                + " (event.key === 'F2') p.textContent = 'released ' + t.value }</script>");
    Path root = Files.createDirectory(home.resolve("my project"));
    String key = text("admin", "keys", "create", "--tenant", "acme", "--scope", "write");
    ok("workspace", "new", "acme");
    ok("workspace", "grant", "acme", tab);
    ok("--workspace", "acme", "use", tab);
    try (McpUser user = new McpUser(home, chromium)) {
      String url = user.http("--tools", "full").toString();
      for (String version : List.of("2026-07-28", "2025-06-18")) {
        for (boolean http : List.of(false, true)) {
          String word = (http ? "http" : "stdio") + version;
          JsonNode seen =
              Json.parse(
                  user.output(
                      "node",
                      CLIENT.toString(),
                      version,
                      word,
                      root.toString(),
                      http ? url : LauncherUser.LAUNCHER.toString(),
                      http ? key : ""));
          assertEquals(version, seen.path("version").asString());
          assertEquals(word, page("t.value"));
          assertEquals(word, seen.at("/typed/structuredContent/value").asString());
          assertEquals(!http, Files.exists(root.resolve(word + ".png")), word);
          assertEquals(!http, seen.path("tools").toString().contains("upload"));
          assertEquals(
              "PNG: Is it saved?",
              seen.at("/asked/structuredContent/evidence/details/answer").asString(""),
              seen.path("asked")::toString);
          // Without a handshake, asking would have the client send the click again.
          assertEquals(
              version.startsWith("2026") ? "inconclusive" : "pass",
              seen.path("expected").findValue("verdict").asString(),
              seen.path("expected")::toString);
          assertTrue(seen.path("progressed").asBoolean(), word);
          assertFalse(seen.at("/released/isError").asBoolean(), word + seen.path("released"));
        }
      }
    }
  }
}
