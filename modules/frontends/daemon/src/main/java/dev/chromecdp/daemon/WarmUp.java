package dev.chromecdp.daemon;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Environment;
import dev.chromecdp.core.Json;
import dev.chromecdp.daemon.protocol.DaemonAddress;
import dev.chromecdp.daemon.protocol.DaemonLine;
import dev.chromecdp.daemon.protocol.Greeting;
import dev.chromecdp.daemon.protocol.Request;
import dev.chromecdp.verbs.pipeline.Invocation;
import dev.chromecdp.verbs.pipeline.Live;
import dev.chromecdp.verbs.pipeline.Pipeline;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/**
 * Has the JIT compile the path that every command takes, while the user reads the first answer.
 * Without it each of a daemon's first twenty commands takes 1 to 2 ms longer.
 */
final class WarmUp {

  private static final int ROUNDS = 30;

  /** A script's second command follows its first at once, and should have the cores. */
  private static final Duration DELAY = Duration.ofMillis(200);

  /**
   * The JIT drops from its queue what has not run for 50 ms, so the rounds must outlast its work.
   */
  private static final Duration PACE = Duration.ofMillis(15);

  /** Rarer verbs would load libraries that most daemons never need. */
  private static final List<String> USUAL =
      List.of("eval 1", "snap --budget 0", "click --by name Save", "fill e1 a", "screenshot");

  private WarmUp() {}

  /** Does on the second core, while the daemon starts, what its first command would wait for. */
  static void loadLibraries() {
    var _ = new CommandLine(CommandSpec.create()).parseArgs();
    var _ = Json.parse(Json.write(Json.object("id", 1, "params", List.of(Map.of("a", true)))));
  }

  /** Reads some commands without running them, and asks the daemon for its version. */
  static void run(Pipeline pipeline, DaemonAddress address, Path folder) {
    Deadline.in(DELAY).pause(DELAY);
    Environment nowhere = new Environment(folder, Map.of("HOME", folder.toString()));

    Request request = new Request(nowhere, List.of("--version"));
    for (int round = 0; round < ROUNDS; round++) {
      Deadline.in(PACE).pause(PACE);
      String line = USUAL.get(round % USUAL.size());
      pipeline.prepare(new Invocation(List.of(line.split(" ")), nowhere, _ -> {})).tidy();
      try (DaemonLine self =
          DaemonLine.open(address, Greeting.RUN).orElseThrow(EOFException::new)) {
        var _ = self.ask(request, Live.erring(_ -> {}));
      } catch (IOException _) {
        return; // The daemon is ending.
      }
    }
  }
}
