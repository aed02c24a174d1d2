package dev.chromecdp.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.PrivateFiles;
import dev.chromecdp.testkit.Chromium;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** Someone who runs the built {@code mcp} against the tests' browser, and speaks to it by hand. */
final class McpUser implements AutoCloseable {
  private final Path home;
  private final Map<String, String> variables;
  private final List<Process> started = new ArrayList<>();

  McpUser(Path home, Chromium chromium) {
    this.home = home;
    variables =
        Map.of(
            "HOME", home.toString(),
            "PATH", System.getenv("PATH"),
            "CHROME_CDP_PORT_FILE", chromium.portFile().toString(),
            "CHROME_CDP_NO_LAUNCH", "1");
  }

  /** A server on stdio, after the handshake. */
  static final class Line {
    final Process process;
    private final BlockingQueue<String> heard = new LinkedBlockingQueue<>();
    private int next = 100;

    private Line(Process process) {
      this.process = process;
      Thread.ofVirtual()
          .uncaughtExceptionHandler((_, _) -> {}) // Ending the process closes the stream.
          .start(() -> process.inputReader(UTF_8).lines().forEach(heard::add));
    }

    void say(String line) throws IOException {
      process.getOutputStream().write((line + "\n").getBytes(UTF_8));
      process.getOutputStream().flush();
    }

    JsonNode hear() {
      return Json.parse(Deadline.in(Duration.ofSeconds(40)).poll(heard).orElseThrow());
    }

    /** The arguments are JSON with single quotes. Gives the request's id. */
    int begin(String tool, String arguments) throws IOException {
      say(request(++next, "tools/call", toolCall(tool, arguments)));
      return next;
    }

    JsonNode call(String tool, String arguments) throws IOException {
      int id = begin(tool, arguments);
      JsonNode response = hear();
      assertEquals(id, response.path("id").asInt(), response::toString);
      return response.required("result");
    }

    JsonNode ok(String tool, String arguments) throws IOException {
      JsonNode result = call(tool, arguments);
      assertFalse(result.path("isError").asBoolean(), result::toString);
      return result;
    }

    JsonNode fails(String code, String tool, String arguments) throws IOException {
      JsonNode result = call(tool, arguments);
      assertTrue(result.path("isError").asBoolean(), result::toString);
      assertEquals(code, result.at("/structuredContent/code").asString(), result::toString);
      return result.path("structuredContent");
    }

    JsonNode cancel(int id) throws IOException {
      say(
          json("{'jsonrpc':'2.0','method':'notifications/cancelled','params':{'requestId':%d}}")
              .formatted(id));
      return hear().at("/result/structuredContent");
    }

    JsonNode listing() throws IOException {
      say(request(++next, "tools/list", "{}"));
      return hear().path("result");
    }
  }

  static String json(String singleQuoted) {
    return singleQuoted.replace('\'', '"');
  }

  static String request(int id, String method, String params) {
    return json(
        "{'jsonrpc':'2.0','id':%d,'method':'%s','params':%s}".formatted(id, method, params));
  }

  static String toolCall(String tool, String arguments) {
    return "{'name':'chrome_cdp_%s','arguments':%s}".formatted(tool, arguments);
  }

  static String greeting() {
    return request(1, "initialize", "{'protocolVersion':'2025-06-18','capabilities':{}}");
  }

  Line stdio(String... flags) throws IOException {
    Line line = new Line(start(server(flags), home.resolve("stdio.log")));
    line.say(greeting());
    assertEquals("2025-06-18", line.hear().at("/result/protocolVersion").asString());
    return line;
  }

  /** Starts a server on HTTP, and gives the address of its endpoint. */
  URI http(String... flags) throws IOException {
    Path log = Files.createTempFile(home, "http", ".log");
    List<String> command = server(flags);
    command.addAll(List.of("--transport", "http", "--http-port", "0"));
    start(command, log);
    Supplier<Optional<String>> address =
        () ->
            Pattern.compile("http://\\S+/mcp")
                .matcher(PrivateFiles.read(log).orElse(""))
                .results()
                .map(java.util.regex.MatchResult::group)
                .findFirst();
    LauncherUser.await("the server to listen", () -> address.get().isPresent());
    return URI.create(address.get().orElseThrow());
  }

  Process latest() {
    return started.getLast();
  }

  /** Runs a program to its end, which must be good, and gives what it printed. */
  String output(String... command) throws IOException {
    Path log = Files.createTempFile(home, "run", ".log");
    Process process = start(List.of(command), log);
    Process ended = Deadline.in(Duration.ofSeconds(60)).await(process.onExit(), command[0]);
    assertEquals(0, ended.exitValue(), Files.readString(log));
    return new String(process.getInputStream().readAllBytes(), UTF_8);
  }

  @Override
  public void close() throws IOException {
    started.forEach(Process::destroy);
    output(LauncherUser.LAUNCHER.toString(), "daemon", "stop");
  }

  private static List<String> server(String... flags) {
    List<String> command =
        new ArrayList<>(List.of(LauncherUser.LAUNCHER.toString(), "mcp", "--allow", "127.0.0.1"));
    command.addAll(List.of(flags));
    return command;
  }

  private Process start(List<String> command, Path log) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(home.toFile()).redirectError(log.toFile());
    builder.environment().clear();
    builder.environment().putAll(variables);
    started.add(builder.start());
    return latest();
  }
}
