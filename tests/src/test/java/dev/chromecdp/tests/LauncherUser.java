package dev.chromecdp.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Environment;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.PrivateFiles;
import dev.chromecdp.daemon.protocol.DaemonAddress;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * Someone with a home folder of their own who runs the built launcher, and so has their own daemon.
 */
final class LauncherUser implements AutoCloseable {
  static final Path DIST = Path.of(System.getProperty("project.root"), "target/dist");
  static final Path LAUNCHER = DIST.resolve("bin/chrome-cdp");

  /** Java would encode arguments in this JVM's locale, so bash is given them as bytes. */
  private static final String RELAY =
      "all=(); while LC_ALL=C IFS= read -r -d '' one; do all+=(\"$one\"); done; exec \"$0\""
          + " \"${all[@]}\"";

  private final Path home;
  private final Path launcher;
  private final Map<String, String> variables;

  /** A command that has been started. Its streams go to files. */
  record Run(Process process, Path outFile, Path errFile) {
    int exit() {
      return Deadline.in(Duration.ofSeconds(90))
          .await(process.onExit(), "the launcher")
          .exitValue();
    }

    byte[] bytes() throws IOException {
      exit();
      return Files.readAllBytes(outFile);
    }

    String out() throws IOException {
      return new String(bytes(), UTF_8);
    }

    /** What there is so far. */
    String err() {
      return PrivateFiles.read(errFile).orElseThrow();
    }

    JsonNode envelope() throws IOException {
      return Json.parse(out());
    }
  }

  LauncherUser(Path home) {
    this(
        home,
        LAUNCHER,
        Map.of(
            "HOME",
            home.toString(),
            "PATH",
            System.getenv("PATH"),
            "CHROME_CDP_HEADLESS",
            "1",
            "CHROME_CDP_BROWSER_BIN",
            System.getenv().getOrDefault("CHROME_CDP_BROWSER_BIN", "")));
  }

  private LauncherUser(Path home, Path launcher, Map<String, String> variables) {
    this.home = home;
    this.launcher = launcher;
    this.variables = variables;
  }

  LauncherUser with(String variable, String value) {
    Map<String, String> more = new HashMap<>(variables);
    more.put(variable, value);
    return new LauncherUser(home, launcher, more);
  }

  LauncherUser through(Path other) {
    return new LauncherUser(home, other, variables);
  }

  /** The same jars as another build, whose daemon has one more JVM option. */
  LauncherUser ofAnotherBuild(String daemonOption) throws IOException {
    String script = Files.readString(LAUNCHER);
    String build =
        Pattern.compile("/lib/(\\S+)").matcher(script).results().findFirst().orElseThrow().group(1);
    Path dist = home.resolve("other");
    Path lib = Files.createDirectories(dist.resolve("lib/other"));
    Files.createSymbolicLink(dist.resolve("runtime"), DIST.resolve("runtime"));
    try (Stream<Path> files = Files.list(DIST.resolve("lib").resolve(build))) {
      for (Path file : files.filter(file -> !file.toString().endsWith(".aot")).toList()) {
        Files.copy(file, lib.resolve(file.getFileName()));
      }
    }
    Files.writeString(
        lib.resolve("java.options"), "-Dchromecdp.build=other\n", StandardOpenOption.APPEND);
    Files.writeString(
        lib.resolve("daemon.options"), daemonOption + "\n", StandardOpenOption.APPEND);
    Path other =
        Files.writeString(
            Files.createDirectory(dist.resolve("bin")).resolve("chrome-cdp"),
            script.replace(build, "other"));
    return through(
        Files.setPosixFilePermissions(other, PosixFilePermissions.fromString("rwx------")));
  }

  /** A program as this user would run it. */
  ProcessBuilder process(String... command) {
    ProcessBuilder builder = new ProcessBuilder(command).directory(home.toFile());
    builder.environment().clear();
    builder.environment().putAll(variables);
    return builder;
  }

  Run start(String... arguments) throws IOException {
    Path out = Files.createTempFile(home, "out", "");
    Path err = Files.createTempFile(home, "err", "");
    Process process =
        process("bash", "-c", RELAY, launcher.toString())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile())
            .start();
    try (OutputStream in = process.getOutputStream()) {
      in.write((String.join("\0", arguments) + "\0").getBytes(UTF_8));
    }
    return new Run(process, out, err);
  }

  /** Starts a command that waits in a tab, and returns once it is doing so. */
  Run startWaiting(String... arguments) throws IOException {
    Run run =
        start(
            Stream.concat(Stream.of("--json", "--verbose"), Stream.of(arguments))
                .toArray(String[]::new));
    await(
        "the command to find its tab",
        () -> run.err().contains("tab: ") || !run.process().isAlive());
    assertTrue(run.process().isAlive(), run::err);
    return run;
  }

  /** The result of a command that must succeed. */
  JsonNode ok(String... arguments) throws IOException {
    Run run =
        start(Stream.concat(Stream.of("--json"), Stream.of(arguments)).toArray(String[]::new));
    assertEquals(0, run.exit(), run.out() + run.err());
    return run.envelope().path("result");
  }

  void open(String html) throws IOException {
    ok(
        "open",
        Files.writeString(Files.createTempFile(home, "page", ".html"), html).toUri().toString());
  }

  /** Has a daemon started, by a command that then finds no browser. */
  DaemonAddress startIdleDaemon() throws IOException {
    Run run = start("list", "--no-launch");
    assertEquals(ErrorCode.CONNECTION_FAILED.exit(), run.exit(), run.err());
    return address();
  }

  Path runtimeFolder() {
    return new Environment(home, variables).runtimeFolder();
  }

  DaemonAddress address() {
    return DaemonAddress.read(runtimeFolder()).orElseThrow();
  }

  ProcessHandle daemon() {
    return ProcessHandle.of(address().pid()).orElseThrow();
  }

  /** The running processes whose command line names this path. */
  static List<ProcessHandle> processesOn(Path path) {
    return ProcessHandle.allProcesses()
        .filter(process -> process.info().commandLine().orElse("").contains(path.toString()))
        .toList();
  }

  static void await(String what, BooleanSupplier condition) {
    for (Deadline deadline = Deadline.in(Duration.ofSeconds(30));
        !condition.getAsBoolean();
        deadline.pause(Duration.ofMillis(20))) {
      deadline.check(what);
    }
  }

  @Override
  public void close() throws IOException {
    ok("daemon", "stop");
    await("the daemon and its browser to end", () -> processesOn(home).isEmpty());
  }
}
