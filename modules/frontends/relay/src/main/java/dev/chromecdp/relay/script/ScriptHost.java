package dev.chromecdp.relay.script;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Environment;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.PrivateFiles;
import dev.chromecdp.core.Quietly;
import dev.chromecdp.core.Resources;
import dev.chromecdp.relay.server.Ticket;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Result;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** One session's Node process. It ends when its input does, and so never outlives the daemon. */
public final class ScriptHost {
  private static final int MOST = 32;
  private static final List<String> SOURCES =
      List.of(
          "host.js", "line.js", "listener.js", "vanish.js", "helpers.js", "changes.js", "value.js");

  /** It begins a line for us. Any other line is something that the code printed. */
  private static final String MARK = "\u001e";

  private final Ticket ticket;
  private final Process process;
  private final Writer input;
  private final BlockingQueue<JsonNode> messages = new LinkedBlockingQueue<>();
  private final ReentrantLock turn = new ReentrantLock(true);
  private volatile Logs logs = new Logs();

  private record Hosts(Map<Ticket, ScriptHost> byTicket) {}

  private ScriptHost(Ticket ticket, Playwright playwright, Environment environment) {
    this.ticket = ticket;
    Path node = playwright.node();
    String library = playwright.library().toString();
    try {
      process =
          playwright.process(node.toString(), unpack(environment).toString(), library).start();
    } catch (IOException e) {
      throw Failure.file("run", node, e);
    }
    input = process.outputWriter(UTF_8);
    Thread.ofPlatform().daemon().name("script-host").start(this::read);
  }

  /** The ticket's host, started if it has none. */
  public static ScriptHost of(Context context, Ticket ticket, Playwright playwright) {
    Map<Ticket, ScriptHost> hosts =
        context
            .host()
            .services()
            .get(Hosts.class, () -> new Hosts(new ConcurrentHashMap<>()))
            .byTicket();
    hosts.values().removeIf(host -> !host.process.isAlive());
    if (hosts.size() >= MOST && !hosts.containsKey(ticket)) {
      throw Failure.usage(
          "%d sessions have a Node process already".formatted(MOST),
          "end one with chrome-cdp execute --reset in its session");
    }
    return hosts.computeIfAbsent(
        ticket, _ -> new ScriptHost(ticket, playwright, context.environment()));
  }

  public Result run(Context context, String tab, String code) {
    return context
        .deadline()
        .holding(
            turn,
            "the session's other script",
            () -> {
              logs = new Logs();
              return new Run(context, this, ticket, logs).perform(tab, code);
            });
  }

  /** If the process has gone, {@link #next} tells. */
  void send(Object message) {
    try {
      input.write(Json.write(message) + "\n");
      input.flush();
    } catch (IOException _) {
      process.destroyForcibly();
    }
  }

  /** Nothing if the time is up. A missing node says that the process has ended. */
  Optional<JsonNode> next(Deadline deadline) {
    return deadline.poll(messages);
  }

  /** Stops whatever the code is doing. The process removes its own files if it can. */
  void end() {
    Quietly.close(input);
    process
        .onExit()
        .completeOnTimeout(process, 1, TimeUnit.SECONDS)
        .join()
        .destroyForcibly()
        .onExit()
        .join();
  }

  private void read() {
    try (BufferedReader output = process.inputReader(UTF_8)) {
      for (String line = output.readLine(); line != null; line = output.readLine()) {
        JsonNode message = line.startsWith(MARK) ? Json.parse(line.substring(1)) : null;
        if (message != null && !message.has("log")) {
          messages.add(message);
        } else if (message != null) {
          logs.add(Json.as(Logs.Entry.class, message.path("log")));
        } else if (!line.isEmpty()) {
          logs.add(new Logs.Entry("script", "log", line, null));
        }
      }
    } catch (IOException | JacksonException _) {
      process.destroyForcibly();
    }
    messages.add(MissingNode.getInstance());
  }

  /** Node runs only files. Each build's go into a folder of their own. */
  private static Path unpack(Environment environment) {
    List<String> texts =
        SOURCES.stream().map(name -> Resources.text(ScriptHost.class, name)).toList();
    Path folder =
        environment.cacheFolder().resolve("execute-" + Integer.toHexString(texts.hashCode()));
    PrivateFiles.write(folder.resolve("package.json"), "{\"type\":\"module\"}");
    for (int i = 0; i < texts.size(); i++) {
      PrivateFiles.write(folder.resolve(SOURCES.get(i)), texts.get(i));
    }
    return folder.resolve(SOURCES.getFirst());
  }
}
