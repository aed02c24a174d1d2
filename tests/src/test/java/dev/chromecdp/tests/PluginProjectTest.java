package dev.chromecdp.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** An author's way, with Maven and the built product. */
class PluginProjectTest {
  private static final Path ROOT = Path.of(System.getProperty("project.root"));

  @TempDir Path home;

  @Test
  void aNewProjectAndTheExampleAreBuiltApartAndJoinARunningDaemon() throws Exception {
    try (LauncherUser user = new LauncherUser(home)) {
      user.open("<a href='https://a.example/?token=s3cret' title='Opens the manual'>Help</a>");
      long daemon = user.address().pid();

      JsonNode next = user.ok("plugin", "new", "tooltip").path("next");
      shell(next.valueStream().map(JsonNode::asString).collect(Collectors.joining(" && ")));
      assertEquals("Opens the manual\n", user.start("tooltip", "--by", "name", "Help").out());
      String source =
          Files.readString(home.resolve("tooltip/src/main/java/plugin/TooltipVerb.java"));
      assertTrue(Files.readString(ROOT.resolve("docs/plugins.md")).contains(source), source);

      for (String refused : List.of("tooltip", "click", "cookie", "../up", "Upper")) {
        assertEquals(2, user.start("plugin", "new", refused).exit(), refused);
      }

      String readme = Files.readString(ROOT.resolve("plugins/example/README.md"));
      shell(
          "mkdir example && cp -R \"$ROOT\"/plugins/example/{pom.xml,src} example && cd example"
              + readme.split("```(sh)?", -1)[1].replace("links nav", "links"));
      assertEquals(
          "{\"links\":[{\"name\":\"Help\",\"url\":\"https://a.example/?token=<redacted>\"}],\"total\":1}",
          user.ok("links").toString());
      assertEquals(daemon, user.address().pid());
    }
  }

  private void shell(String script) throws Exception {
    ProcessBuilder builder =
        new ProcessBuilder("bash", "-ec", script)
            .directory(home.toFile())
            .redirectErrorStream(true);
    Map<String, String> variables = builder.environment();
    variables.keySet().removeIf(name -> name.matches("(XDG|CHROME_CDP)_.*"));
    variables.put("HOME", home.toString());
    variables.put("ROOT", ROOT.toString());
    variables.put("JAVA_HOME", System.getProperty("java.home"));
    variables.put("PATH", LauncherUser.LAUNCHER.getParent() + ":" + variables.get("PATH"));
    Process process = builder.start();
    String said = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertEquals(0, process.waitFor(), said);
  }
}
