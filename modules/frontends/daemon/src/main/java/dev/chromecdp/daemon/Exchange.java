package dev.chromecdp.daemon;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.daemon.protocol.Caller;
import dev.chromecdp.daemon.protocol.Request;
import dev.chromecdp.verbs.Place;
import dev.chromecdp.verbs.pipeline.Call;
import dev.chromecdp.verbs.pipeline.Invocation;
import dev.chromecdp.verbs.pipeline.Pipeline;
import dev.chromecdp.verbs.pipeline.Reply;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;

/** One command, from a caller's request to the reply. */
final class Exchange {
  private static final Duration COURTESY = Duration.ofNanos(1_500_000);

  private Exchange() {}

  /** Runs the command on this thread, which is interrupted if the caller goes away meanwhile. */
  static void run(Pipeline pipeline, Caller caller, Executor threads) throws IOException {
    Request request = caller.request().orElse(null);
    if (request == null) {
      return;
    }
    Call call =
        pipeline.prepare(Invocation.live(request.arguments(), request.environment(), caller));
    if (call.place() == Place.CALLER) {
      caller.handOver();
      return;
    }
    // A task's interrupt cannot arrive late, when the thread has moved on to another command.
    CompletableFuture<Reply> reply = new CompletableFuture<>();
    FutureTask<Boolean> command = new FutureTask<>(() -> reply.complete(call.run()));
    threads.execute(
        () -> {
          caller.awaitLeaving();
          command.cancel(true);
        });
    command.run();
    if (command.state() == Future.State.FAILED) {
      throw new IllegalStateException(command.exceptionNow());
    }
    // A caller that has closed only its own half still wants to know how far the command got.
    var _ = Thread.interrupted();
    caller.reply(reply.isDone() ? reply.join() : call.fail(Deadline.neverStarted()));
    // The caller has yet to print and exit, and has most likely been woken on this very core.
    LockSupport.parkNanos(COURTESY.toNanos());
    call.tidy();
  }
}
