package dev.chromecdp.repl;

import dev.chromecdp.client.Client;
import dev.chromecdp.core.Environment;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.daemon.protocol.Request;
import dev.chromecdp.transport.Provider;
import dev.chromecdp.verbs.Host;
import dev.chromecdp.verbs.pipeline.Live;
import dev.chromecdp.verbs.pipeline.Reply;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** Runs the person's commands and the shell's own look-ups, each with the shell's global flags. */
final class Commands implements AutoCloseable {
  /** Holds an id that tells this shell's commands from others' in the journal. */
  static final String SHELL = "CALLER_SHELL";

  /** A look-up holds up the keyboard, so a page that is stuck gets no longer than this. */
  private static final Duration PATIENCE = Duration.ofSeconds(2);

  private final Host host = new Host(true);
  private final Client client = new Client(host);
  private final Settings settings;
  private final List<String> flags;
  private final Environment typed;
  private final Environment own;

  Commands(Settings settings, List<String> flags) {
    this.settings = settings;
    this.flags = flags;
    typed = with(Map.of(SHELL, UUID.randomUUID().toString(), "CALLER_WANTS_TEXT", "1"));
    own = with(Environment.UNRECORDED);
  }

  /** Interrupting the thread, which must be virtual, cancels the command. */
  Answer run(List<String> words, Live live) {
    return Answer.of(client.run(request(typed, words), live));
  }

  /** The result of a command that the person did not ask for, and missing if there is none soon. */
  JsonNode lookUp(String... words) {
    List<String> all =
        Stream.concat(Stream.of("--json", "--no-input", "--no-launch"), Stream.of(words)).toList();
    CompletableFuture<Reply> reply = new CompletableFuture<>();
    Thread thread =
        Thread.startVirtualThread(
            () -> reply.complete(client.run(request(own, all), Live.erring(_ -> {}))));
    try {
      return Answer.of(reply.get(PATIENCE.toMillis(), TimeUnit.MILLISECONDS)).result();
    } catch (InterruptedException | ExecutionException | TimeoutException _) {
      thread.interrupt();
      return MissingNode.getInstance();
    }
  }

  /** Only a person's command may connect, as that can launch a browser or raise Chrome's prompt. */
  boolean isConnected() {
    return settings.get(Setting.NO_DAEMON)
        ? host.browsers().connected(Provider.of(settings)).isPresent()
        : lookUp("daemon", "status").path("connected").asBoolean(false);
  }

  @Override
  public void close() {
    client.close();
  }

  private Request request(Environment environment, List<String> words) {
    return new Request(environment, Stream.concat(flags.stream(), words.stream()).toList());
  }

  private Environment with(Map<String, String> more) {
    Map<String, String> variables = new HashMap<>(settings.environment().variables());
    variables.putAll(more);
    return new Environment(settings.environment().directory(), variables);
  }
}
