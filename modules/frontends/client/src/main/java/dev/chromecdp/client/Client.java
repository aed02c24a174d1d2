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
import dev.chromecdp.verbs.pipeline.Live;
import dev.chromecdp.verbs.pipeline.Pipeline;
import dev.chromecdp.verbs.pipeline.Registry;
import dev.chromecdp.verbs.pipeline.Reply;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Gets each command run, once: by the daemon that is there, by a new one, or in this process. A
 * front end that lasts keeps one, and may call it from several threads.
 */
public final class Client implements AutoCloseable {
  private static final Duration CLEANUP = Duration.ofSeconds(3);

  private static final String MAY_HAVE_RUN =
      "the command may have run, so read the page before you run it again";

  private final Host host;
  private final Map<Thread, CompletableFuture<Reply>> runningHere = new ConcurrentHashMap<>();

  /** Reads commands in this process, which it need not do while a daemon answers. */
  private @Nullable Pipeline pipeline;

  /** {@code host} serves the commands that run in this process. */
  public Client(Host host) {
    this.host = host;
  }

  /** Interrupting a virtual thread that is in this call cancels the command. */
  public Reply run(Request request, Live live) {
    Starter starter = new Starter(request.environment().runtimeFolder());
    try {
      return starter
          .running()
          .flatMap(line -> ask(line, request, live))
          .or(
              () ->
                  needsDaemon(request, live)
                      ? ask(starter.start(), request, live)
                      : Optional.empty())
          .orElseGet(() -> runHere(request, live));
    } catch (Failure failure) {
      return read(request, live).fail(failure);
    }
  }

  /** The command may have had its effect, so it is never tried again. */
  Reply lost(Request request, Live live) {
    Failure failure =
        Thread.interrupted()
            ? new Failure(ErrorCode.CANCELLED, "the command was cancelled", MAY_HAVE_RUN)
            : new Failure(
                ErrorCode.DAEMON_ERROR,
                "the daemon went away before it answered"
                    + Background.tail(new Starter(request.environment().runtimeFolder()).log()),
                MAY_HAVE_RUN);
    return read(request, live).fail(failure.with("execution", "unknown"));
  }

  /** Cancels what is running in this process, and lets go of the browsers that it connected to. */
  @Override
  public void close() {
    runningHere.keySet().forEach(Thread::interrupt);
    Deadline deadline = Deadline.in(CLEANUP);
    runningHere.values().forEach(deadline::poll);
    host.browsers().close(false);
  }

  private boolean needsDaemon(Request request, Live live) {
    return pipeline().seemsToNeedDaemon(invocation(request, live))
        || read(request, live).place() == Place.DAEMON;
  }

  /** Nothing if the daemon hands the command back. */
  private Optional<Reply> ask(DaemonLine line, Request request, Live live) {
    try (line) {
      return line.ask(request, live);
    } catch (IOException _) {
      return Optional.of(lost(request, live));
    }
  }

  private Reply runHere(Request request, Live live) {
    Call call = read(request, live);
    live.stoppableBy(Thread.currentThread()::interrupt);
    CompletableFuture<Reply> reply = new CompletableFuture<>();
    runningHere.put(Thread.currentThread(), reply);
    reply.complete(call.run());
    runningHere.remove(Thread.currentThread());
    return reply.join();
  }

  private Call read(Request request, Live live) {
    return pipeline().prepare(invocation(request, live));
  }

  private static Invocation invocation(Request request, Live live) {
    return Invocation.live(request.arguments(), request.environment(), live);
  }

  private synchronized Pipeline pipeline() {
    if (pipeline == null) {
      pipeline = new Pipeline(Registry.load(), host);
    }
    return pipeline;
  }
}
