package dev.chromecdp.tests;

import dev.chromecdp.core.Background;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Environment;
import dev.chromecdp.core.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A real hub and two nodes on loopback, with room for two browsers each. */
final class SeleniumGrid implements AutoCloseable {
  private static final String HOST = "127.0.0.1";

  private final Path folder;
  private final int port = freePort();
  private final List<String> bus =
      List.of(
          "--publish-events", "tcp://%s:%d".formatted(HOST, freePort()),
          "--subscribe-events", "tcp://%s:%d".formatted(HOST, freePort()));
  private final Process hub;
  private final List<Process> nodes = new ArrayList<>();
  private final HttpClient http = HttpClient.newHttpClient();

  SeleniumGrid(Path folder) throws IOException {
    this.folder = folder;
    hub = start("hub", port, "--session-request-timeout", "20", "--healthcheck-interval", "10");
    for (int i = 0; i < 2; i++) {
      Path config = Files.writeString(folder.resolve(i + ".toml"), nodeConfig(i));
      nodes.add(start("node", freePort(), "--config", config.toString(), "--grid-url", url()));
    }
  }

  void awaitReady() {
    for (Deadline deadline = Deadline.in(Duration.ofMinutes(3));
        status().path("nodes").findValuesAsString("availability").stream()
                .filter("UP"::equals)
                .count()
            < 2;
        deadline.pause(Duration.ofMillis(200))) {
      deadline.check("the Grid" + Background.tail(folder.resolve("grid.log")));
    }
  }

  String url() {
    return "http://%s:%d".formatted(HOST, port);
  }

  /** The browsers that nodes are running, as the system has them. */
  long browsers() {
    return nodes.stream().flatMap(Process::children).filter(ProcessHandle::isAlive).count();
  }

  /** The sessions that the hub knows of. */
  int sessions() {
    return status().findValues("sessionId").size();
  }

  /**
   * Ends a node and its browsers without a word, as a machine that fails does. A browser's
   * User-Agent is the index of its node.
   */
  void loseNode(int index) {
    kill(nodes.get(index));
  }

  @Override
  public void close() {
    nodes.forEach(SeleniumGrid::kill);
    kill(hub);
    http.close();
  }

  private JsonNode status() {
    return http.sendAsync(
            HttpRequest.newBuilder(URI.create(url() + "/status")).build(),
            HttpResponse.BodyHandlers.ofString())
        .thenApply(response -> Json.parse(response.body()).path("value"))
        .exceptionally(_ -> Json.parse("{}"))
        .join();
  }

  /** The driver is named, so that Selenium Manager has nothing to look for. */
  private static String nodeConfig(int index) {
    Map<String, Object> chrome =
        Json.object(
            "binary", System.getenv("CHROME_CDP_BROWSER_BIN"),
            "args",
                List.of(
                    "--headless",
                    "--no-sandbox",
                    "--disable-component-update",
                    "--user-agent=" + index));
    Path driver =
        new Environment(Path.of(""), System.getenv())
            .onPath("chromedriver")
            .filter(Files::isExecutable)
            .findFirst()
            .orElseThrow(
                () -> new IllegalStateException("no chromedriver; scripts/test installs it"));
    return """
    [node]
    detect-drivers = false
    selenium-manager = false
    override-max-sessions = true
    max-sessions = 2
    register-cycle = 1

    [[node.driver-configuration]]
    display-name = "chrome"
    max-sessions = 2
    webdriver-executable = '%s'
    stereotype = '%s'
    """
        .formatted(
            driver, Json.write(Map.of("browserName", "chrome", "goog:chromeOptions", chrome)));
  }

  private Process start(String role, int at, String... more) throws IOException {
    Path classpath = Path.of(System.getProperty("project.root"), "tests/selenium/target/classpath");
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin/java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Xmx256m",
                "-cp",
                Files.readString(classpath),
                "org.openqa.selenium.grid.Main",
                role,
                "--host",
                HOST,
                "--port",
                String.valueOf(at),
                "--tracing",
                "false"));
    command.addAll(bus);
    command.addAll(List.of(more));
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.appendTo(folder.resolve("grid.log").toFile()));
    builder
        .environment()
        .putAll(
            Map.of("SE_OFFLINE", "true", "SE_AVOID_STATS", "true", "TMPDIR", folder.toString()));
    return builder.start();
  }

  private static void kill(Process process) {
    List<ProcessHandle> all =
        Stream.concat(Stream.of(process.toHandle()), process.descendants()).toList();
    all.forEach(ProcessHandle::destroyForcibly);
    var _ = Deadline.in(Duration.ofSeconds(10)).await(process.onExit(), "the Grid to end");
  }

  private static int freePort() {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
