package dev.chromecdp.verbs.pool;

import dev.chromecdp.core.Deadline;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Supplier;

/** Work on threads of its own, whose sequel runs on the one thread that started it. */
final class Errands {
  private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
  private final ExecutorService tidying = Executors.newVirtualThreadPerTaskExecutor();
  private final BlockingQueue<Runnable> sequels = new LinkedBlockingQueue<>();

  void start(Supplier<Runnable> errand) {
    threads.execute(
        () -> {
          try {
            sequels.add(errand.get());
          } catch (RuntimeException | Error fault) {
            sequels.add(
                () -> {
                  throw fault;
                });
          }
        });
  }

  /** Starts work that is never interrupted, and that {@link #end} waits for. */
  void tidy(Runnable work) {
    tidying.execute(work);
  }

  /** Runs the next sequel, if one comes in time. */
  void hearOne(Deadline deadline) {
    deadline.poll(sequels).ifPresent(Runnable::run);
  }

  boolean ending() {
    return threads.isShutdown();
  }

  /** Interrupts every errand, hears how each ended, and then tidies up, cancelled or not. */
  void end(Supplier<List<Runnable>> last) {
    var _ = threads.shutdownNow();
    threads.close();
    boolean cancelled = Thread.interrupted();
    try {
      sequels.forEach(Runnable::run);
    } finally {
      last.get().forEach(this::tidy);
      // Closing an executor passes an interrupt on to its work; joining does not.
      CompletableFuture.runAsync(tidying::close, Thread::startVirtualThread).join();
      if (cancelled) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
