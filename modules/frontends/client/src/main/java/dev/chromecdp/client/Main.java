package dev.chromecdp.client;

import dev.chromecdp.core.Environment;
import dev.chromecdp.daemon.protocol.Request;
import java.util.List;

/** The client's entry point. */
final class Main {
  private Main() {}

  static void main(String[] arguments) {
    Client client =
        new Client(
            new Request(Environment.ofThisProcess(), List.of(arguments)), Streams.ofThisProcess());
    // The launcher sets this when the daemon went away with a command that it had sent.
    System.exit(Boolean.getBoolean("chromecdp.lost") ? client.reportLoss() : client.run());
  }
}
