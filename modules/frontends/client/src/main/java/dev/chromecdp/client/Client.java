package dev.chromecdp.client;

import dev.chromecdp.core.Background;
import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.daemon.protocol.DaemonLine;
import dev.chromecdp.daemon.protocol.Request;
import dev.chromecdp.verbs.Host;
import dev.chromecdp.verbs.Place;
import dev.chromecdp.verbs.pipeline.Call;
import dev.chromecdp.verbs.pipeline.Invocation;
import dev.chromecdp.verbs.pipeline.Pipeline;
import dev.chromecdp.verbs.pipeline.Registry;
import dev.chromecdp.verbs.pipeline.Reply;
import java.io.IOException;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;

/** Gets one command run, once: by the daemon that is there, by a new one, or in this process. */
final class Client {
  private static final Duration CLEANUP = Duration.ofSeconds(3);

  private final Request request;
  private final Streams streams;
  private final Starter starter;
  private volatile Runnable cleanup = () -> {};

  /** What reads the command in this process, which it need not do while a daemon answers. */
  private record Local(Host host, Pipeline pipeline, Invocation invocation) {
    Call call() {
      return pipeline.prepare(invocation);
    }
  }

  Client(Request request, Streams streams) {
    this.request = request;
    this.streams = streams;
    starter = new Starter(request.environment().runtimeFolder());
  }

  /** Gives the exit status. */
  int run() {
    Runtime.getRuntime().addShutdownHook(new Thread(this::leave));
    try {
      OptionalInt exit = starter.running().map(this::ask).orElse(OptionalInt.empty());
      return exit.orElseGet(this::runUnanswered);
    } catch (Failure failure) {
      return streams.show(read().call().fail(failure));
    }
  }

  /** The command may have had its effect, so it is never tried again. */
  int reportLoss() {
    return streams.show(
        read()
            .call()
            .fail(
                new Failure(
                        ErrorCode.DAEMON_ERROR,
                        "the daemon went away before it answered" + Background.tail(starter.log()),
                        "the command may have run, so read the page before you run it again")
                    .with("execution", "unknown")));
  }

  private int runUnanswered() {
    Local local = read();
    boolean needsDaemon =
        local.pipeline().seemsToNeedDaemon(local.invocation())
            || local.call().place() == Place.DAEMON;
    OptionalInt exit = needsDaemon ? ask(starter.start()) : OptionalInt.empty();
    return exit.orElseGet(() -> runHere(local));
  }

  /** The exit status, or nothing if the daemon hands the command back. */
  private OptionalInt ask(DaemonLine line) {
    try (line) {
      return switch (line.ask(request, streams::out, streams::err, streams::confirm)) {
        case DaemonLine.Outcome.Ended ended ->
            OptionalInt.of(streams.finish(ended.exit(), ended.out()));
        case DaemonLine.Outcome.HandedOver _ -> OptionalInt.empty();
      };
    } catch (IOException _) {
      return OptionalInt.of(reportLoss());
    }
  }

  /** The browsers are let go as the process exits, whether the command ended or Ctrl-C ended it. */
  private int runHere(Local local) {
    Thread command = Thread.currentThread();
    CompletableFuture<Reply> reply = new CompletableFuture<>();
    cleanup =
        () -> {
          if (!reply.isDone()) {
            command.interrupt();
            var _ = Deadline.in(CLEANUP).poll(reply);
          }
          local.host().browsers().close(false);
        };
    reply.complete(local.call().run());
    return streams.show(reply.join());
  }

  /** Ctrl-C is how a stream is meant to end, so it is no failure there. */
  private void leave() {
    boolean streaming = streams.isStreaming();
    cleanup.run();
    if (streaming) {
      Runtime.getRuntime().halt(0);
    }
  }

  private Local read() {
    Host host = new Host(false);
    Invocation invocation = Invocation.live(request.arguments(), request.environment(), streams);
    return new Local(host, new Pipeline(Registry.load(), host), invocation);
  }
}
