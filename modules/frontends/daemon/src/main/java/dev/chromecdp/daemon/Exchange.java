package dev.chromecdp.daemon;

import dev.chromecdp.daemon.protocol.Caller;
import dev.chromecdp.daemon.protocol.Request;
import dev.chromecdp.verbs.Place;
import dev.chromecdp.verbs.pipeline.Call;
import dev.chromecdp.verbs.pipeline.Invocation;
import dev.chromecdp.verbs.pipeline.Pipeline;
import dev.chromecdp.verbs.pipeline.Reply;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;

/** One command, from a caller's request to the reply. */
final class Exchange {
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
    FutureTask<Reply> command = new FutureTask<>(call::run);
    threads.execute(
        () -> {
          caller.awaitLeaving();
          command.cancel(true);
        });
    command.run();
    if (command.state() == Future.State.FAILED) {
      throw new IllegalStateException(command.exceptionNow());
    }
    if (command.state() == Future.State.SUCCESS) {
      caller.reply(command.resultNow());
    }
    // The caller has yet to print and exit, and should have the cores for that.
    CompletableFuture.delayedExecutor(5, TimeUnit.MILLISECONDS, threads).execute(call::prepareNext);
  }
}
