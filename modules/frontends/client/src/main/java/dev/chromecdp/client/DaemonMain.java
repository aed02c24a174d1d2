package dev.chromecdp.client;

import dev.chromecdp.core.Failure;
import dev.chromecdp.daemon.Daemon;
import java.io.IOException;
import java.nio.file.Path;

/** The daemon's entry point. It is in the client's module so that one AOT cache serves both. */
final class DaemonMain {
  private DaemonMain() {}

  /** Takes the runtime folder. */
  static void main(String[] arguments) throws IOException {
    try {
      Daemon.serve(Path.of(arguments[0]));
    } catch (Failure failure) {
      System.err.println(failure.getMessage() + "; " + failure.hint());
      System.exit(failure.code().exit());
    }
    System.exit(0);
  }
}
