package dev.chromecdp.daemon;

import dev.chromecdp.core.Environment;
import dev.chromecdp.daemon.protocol.DaemonAddress;
import dev.chromecdp.daemon.protocol.DaemonLine;
import dev.chromecdp.daemon.protocol.Greeting;
import dev.chromecdp.daemon.protocol.Request;
import dev.chromecdp.verbs.pipeline.Invocation;
import dev.chromecdp.verbs.pipeline.Pipeline;
import dev.chromecdp.verbs.pipeline.Registry;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Has the JIT compile the path that every command takes, while the user reads the first answer.
 * Without it each of a daemon's first hundred commands takes about 2 ms longer.
 */
final class WarmUp {
  private static final int ROUNDS = 100;

  private WarmUp() {}

  /** Reads the verbs' examples without running them, and asks the daemon for its version. */
  static void run(Registry registry, Pipeline pipeline, DaemonAddress address, Path folder) {
    Environment nowhere = new Environment(folder, Map.of("HOME", folder.toString()));
    List<String> examples =
        registry.entries().stream().flatMap(entry -> entry.examples().stream().limit(1)).toList();
    for (int round = 0; round < ROUNDS; round++) {
      List<String> words = List.of(examples.get(round % examples.size()).split(" "));
      pipeline.prepare(new Invocation(words, nowhere, _ -> {})).prepareNext();
      Request request = new Request(nowhere, List.of("--version", "--json=" + (round % 2 == 0)));
      try (DaemonLine line =
          DaemonLine.open(address, Greeting.RUN).orElseThrow(EOFException::new)) {
        line.ask(request, _ -> {});
      } catch (IOException _) {
        return; // The daemon is ending.
      }
    }
  }
}
