package dev.chromecdp.tests;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.Json;
import dev.chromecdp.core.Product;
import dev.chromecdp.core.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** What passes between a shell and a verb, by way of bash and by way of the Java client. */
class LauncherTest {
  private static final String AWKWARD = "-x $HOME * \"q\" 'r' \\n %s é東👩‍🔧\n\n\tend ";

  @TempDir static Path home;
  private static LauncherUser user;

  @BeforeAll
  static void openPage() throws IOException {
    user = new LauncherUser(home);
    user.open("<h1>Picture</h1><textarea id=t></textarea>");
  }

  @AfterAll
  static void stop() throws IOException {
    user.close();
  }

  @ParameterizedTest
  @CsvSource({
    "C,false",
    "C,true",
    "C.UTF-8,false",
    "xx_XX.ISO-8859-1,false",
    "xx_XX.ISO-8859-1,true"
  })
  void argumentsArriveByteForByte(String locale, boolean noDaemon) throws IOException {
    user.ok("eval", "t.value = ''");
    user.with("LANG", locale).ok("--no-daemon=" + noDaemon, "fill", "#t", "--", AWKWARD);
    assertEquals(
        AWKWARD,
        user.with("LANG", locale)
            .ok("--no-daemon=" + noDaemon, "eval", "t.value")
            .path("value")
            .asString());
  }

  @Test
  void powerShellsArgumentsArriveInAVariable(@TempDir Path elsewhere) throws IOException {
    // Its launcher goes straight to the Java client, as this one does where there is no daemon.
    Process process =
        new LauncherUser(elsewhere)
            .with("CALLER_ARGUMENTS", Json.write(List.of("a&\"b\"", "--json")))
            .process(LauncherUser.LAUNCHER.toString())
            .start();
    JsonNode error = Json.parse(process.getInputStream().readAllBytes()).path("error");
    assertTrue(error.path("message").asString().contains(Text.mention("a&\"b\"")), error::toString);
  }

  @Test
  void anEmptyArgumentIsStillAnArgument() throws IOException {
    user.ok("fill", "#t", "full");
    user.ok("fill", "#t", "");
    assertEquals("", user.ok("eval", "t.value").path("value").asString());
  }

  @Test
  void anArgumentOfManyLinesArrives() throws IOException {
    assertEquals(
        120_000, user.ok("eval", "`" + "x\n".repeat(60_000) + "`.length").path("value").asInt());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3900, 4200, 10_000_000})
  void outputOfAnySizeArrives(int length) throws IOException {
    assertEquals(
        "é".repeat(length),
        user.ok("eval", "'é'.repeat(%d)".formatted(length)).path("value").asString());
  }

  @Test
  void binaryOutputArrives() throws IOException {
    user.ok("eval", "document.activeElement.blur()"); // A caret would blink between the two.
    user.ok("screenshot", "-o", "relative.png");
    assertArrayEquals(
        Files.readAllBytes(home.resolve("relative.png")),
        user.start("screenshot", "-o", "-").bytes());
  }

  @Test
  void aFailureKeepsItsStatusAndItsStream() throws IOException {
    LauncherUser.Run run = user.start("clack");
    assertEquals(List.of(2, ""), List.of(run.exit(), run.out()));
    assertTrue(run.err().contains("clack"), run.err());
  }

  @Test
  void oneCallersVariablesAreNotTheNexts() throws IOException {
    assertTrue(user.with("CHROME_CDP_JSON", "1").start("version").out().startsWith("{"));
    assertEquals(Product.VERSION + "\n", user.start("version").out());
  }

  @Test
  void theFastPathStartsNoProgram(@TempDir Path elsewhere) throws IOException {
    // A copy has no Java beside it, and an empty PATH leads to nothing else.
    Path copy =
        Files.copy(
            LauncherUser.LAUNCHER,
            elsewhere.resolve("chrome-cdp"),
            StandardCopyOption.COPY_ATTRIBUTES);
    assertEquals(
        2,
        user.through(copy)
            .with("PATH", elsewhere.toString())
            .ok("eval", "1 + 1")
            .path("value")
            .asInt());
  }

  @Test
  void javaIsFoundThroughLinksAndIgnoresOptionsInVariables(@TempDir Path elsewhere)
      throws IOException {
    Files.createSymbolicLink(elsewhere.resolve("first link"), LauncherUser.LAUNCHER);
    Path link = Files.createSymbolicLink(elsewhere.resolve("second"), Path.of("first link"));
    LauncherUser.Run run =
        new LauncherUser(elsewhere)
            .through(link)
            .with("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC")
            .with("JDK_JAVA_OPTIONS", "-Xnonsense")
            .start("version");
    assertEquals(List.of(Product.VERSION + "\n", ""), List.of(run.out(), run.err()));
  }
}
