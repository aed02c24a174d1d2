package dev.chromecdp.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.Json;
import dev.chromecdp.core.PrivateFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How a stream reaches a shell and ends, by way of bash and by way of the Java client. */
class StreamingTest {
  @TempDir static Path home;
  private static LauncherUser user;

  @BeforeAll
  static void openPage() throws IOException {
    user = new LauncherUser(home);
    user.open(
        "<title>Clock</title><script>setInterval(() => console.log('tick \\u00e9'), 50)</script>");
  }

  @AfterAll
  static void stop() throws IOException {
    user.close();
  }

  @Test
  void eachLineIsAnEnvelopeAndSilenceIsNothing() throws IOException {
    LauncherUser.Run silent = user.start("console", "--follow", "--grep=none", "--timeout=1s");
    List<String> lines = user.start("console", "--follow", "--timeout=2s").out().lines().toList();
    assertEquals(
        List.of("tick é"),
        lines.stream()
            .map(line -> Json.parse(line).at("/result/messages/0/text").asString())
            .distinct()
            .toList());
    assertEquals("Clock", Json.parse(lines.getFirst()).at("/target/title").asString());
    assertEquals("", silent.out() + silent.err());
    assertEquals(0, silent.exit());
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aClosedPipeEndsItWell(boolean noDaemon) throws IOException {
    LauncherUser.Run run =
        user.through(Path.of("bash"))
            .start(
                "-c",
                "set -o pipefail; \"$0\" console --follow --timeout 5m \"$1\" | head -1",
                LauncherUser.LAUNCHER.toString(),
                "--no-daemon=" + noDaemon);
    assertEquals(0, run.exit(), run.err());
    assertTrue(run.envelope().path("ok").asBoolean());
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anInterruptEndsItWell(boolean noDaemon) throws IOException {
    LauncherUser.Run run =
        user.start("console", "--follow", "--timeout=5m", "--no-daemon=" + noDaemon);
    LauncherUser.await("a line", () -> PrivateFiles.read(run.outFile()).orElse("").endsWith("\n"));
    user.through(Path.of("bash")).start("-c", "kill -INT " + run.process().pid()).exit();
    assertEquals(0, run.exit(), run.err());
  }
}
