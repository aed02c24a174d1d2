package dev.chromecdp.client;

import dev.chromecdp.core.Background;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.ProcessLock;
import dev.chromecdp.daemon.protocol.DaemonAddress;
import dev.chromecdp.daemon.protocol.DaemonLine;
import dev.chromecdp.daemon.protocol.Greeting;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;

/** Finds this build's daemon, or starts it in place of whichever was there before. */
final class Starter {
  private static final Duration LONGEST_START = Duration.ofSeconds(60);

  /** A lock on a file is the whole process's, so its threads need another. */
  private static final ReentrantLock THREADS = new ReentrantLock();

  /** Where each folder's daemon was last. Its proof tells whether it still is. */
  private static final Map<Path, DaemonAddress> LAST = new ConcurrentHashMap<>();

  private final Path folder;

  Starter(Path folder) {
    this.folder = folder;
  }

  Path log() {
    return folder.resolve("daemon.log");
  }

  Optional<DaemonLine> running() {
    return Optional.ofNullable(LAST.get(folder))
        .flatMap(Starter::open)
        .or(
            () ->
                Optional.ofNullable(
                        LAST.compute(folder, (_, _) -> DaemonAddress.read(folder).orElse(null)))
                    .flatMap(Starter::open));
  }

  /** Callers that race take turns, and all but the first find the daemon running. */
  DaemonLine start() {
    Deadline deadline = Deadline.in(LONGEST_START);
    return deadline.holding(THREADS, "the daemon to start", () -> startLocked(deadline));
  }

  private DaemonLine startLocked(Deadline deadline) {
    try (ProcessLock _ =
        ProcessLock.take(folder.resolve("start.lock"), deadline)
            .orElseThrow(
                () -> failure("another command has been starting the daemon for too long"))) {
      return running().orElseGet(() -> replace(deadline));
    }
  }

  private DaemonLine replace(Deadline deadline) {
    Optional<DaemonAddress> former = DaemonAddress.read(folder);
    former
        .filter(address -> !address.isOfThisBuild())
        .ifPresent(address -> DaemonLine.end(address, Greeting.RETIRE));
    Process process = spawn();
    for (; process.isAlive() && !deadline.passed(); deadline.pause(Duration.ofMillis(5))) {
      Optional<DaemonLine> line =
          DaemonAddress.read(folder)
              .filter(address -> !former.equals(Optional.of(address)))
              .flatMap(Starter::open);
      if (line.isPresent()) {
        if (Background.HAS_SHELL) {
          process.destroy();
        }
        return line.get();
      }
    }
    String how =
        process.isAlive()
            ? "did not start in time"
            : "could not start (status " + process.exitValue() + ")";
    process.descendants().forEach(ProcessHandle::destroy);
    throw failure("the daemon " + how + Background.tail(log()));
  }

  /**
   * Runs the Java that runs this client, as the launcher does, with the daemon's own options. The
   * process is a shell that waits for the daemon, and is ended once that is up: a JVM that still
   * has a child takes 300 ms longer to exit.
   */
  private Process spawn() {
    String lib = System.getProperty("jdk.module.path");
    ProcessBuilder builder =
        Background.process(
            Background.inShell(
                "\"$@\" & wait $!",
                List.of(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                    "@" + Path.of(lib, "java.options"),
                    "@" + Path.of(lib, "daemon.options"),
                    "-XX:AOTCache=" + Path.of(lib, "classes.aot"),
                    "--module-path",
                    lib,
                    "--module",
                    DaemonMain.class.getModule().getName() + "/" + DaemonMain.class.getName(),
                    folder.toString())),
            log());
    // One caller's settings must not become every later caller's.
    builder.environment().keySet().removeIf(name -> name.startsWith("CHROME_CDP_"));
    try {
      return builder.start();
    } catch (IOException e) {
      throw failure("the daemon could not start: " + e.getMessage());
    }
  }

  private static Optional<DaemonLine> open(DaemonAddress address) {
    return address.isOfThisBuild() ? DaemonLine.open(address, Greeting.RUN) : Optional.empty();
  }

  private static Failure failure(String message) {
    return new Failure(
            ErrorCode.DAEMON_ERROR, message, "mend that, or pass --no-daemon to do without it")
        .with("execution", "not_started");
  }
}
