package dev.chromecdp.client;

import dev.chromecdp.core.Environment;
import dev.chromecdp.core.Json;
import dev.chromecdp.daemon.protocol.Request;
import dev.chromecdp.verbs.Host;
import java.util.List;
import java.util.Map;

/** The client's entry point. */
final class Main {
  private Main() {}

  static void main(String[] arguments) {
    Client client = new Client(new Host(false));
    Streams streams = Streams.ofThisProcess();
    Request request = request(Environment.ofThisProcess(), arguments);
    Runtime.getRuntime().addShutdownHook(new Thread(() -> leave(client, streams)));
    // The launcher sets this when the daemon went away with a command that it had sent.
    System.exit(
        streams.show(
            Boolean.getBoolean("chromecdp.lost")
                ? client.lost(request, streams)
                : client.run(request, streams)));
  }

  /** The launcher for PowerShell passes the arguments in a variable, where nothing alters them. */
  private static Request request(Environment environment, String[] arguments) {
    String variable = "CALLER_ARGUMENTS";
    return new Request(
        environment.with(Map.of(variable, "")),
        environment
            .variable(variable)
            .filter(_ -> arguments.length == 0)
            .map(json -> Json.listOf(String.class, Json.parse(json)))
            .orElse(List.of(arguments)));
  }

  /** Ctrl-C is how a stream is meant to end, so it is no failure there. */
  private static void leave(Client client, Streams streams) {
    boolean streaming = streams.isStreaming();
    client.close();
    if (streaming) {
      Runtime.getRuntime().halt(0);
    }
  }
}
