package dev.chromecdp.verbs.pool;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.transport.Connection;
import dev.chromecdp.verbs.Context;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Runs jobs on several tabs at once, in the order in which they were added. It serves one run. The
 * thread that calls {@link #run} hands them out and hears of each; a worker gets no other until
 * then.
 *
 * @param <J> a job
 */
public final class Pool<J> {
  private static final int MOST_ATTEMPTS = 3;
  private static final Duration TICK = Duration.ofMillis(250);

  private final Context context;
  private final PoolFlags flags;
  private final String noun;
  private final Deque<Turn<J>> queue = new ConcurrentLinkedDeque<>();
  private final AtomicInteger added = new AtomicInteger();
  private final Deque<Worker> idle = new ArrayDeque<>();
  private final Set<Worker> crew = new HashSet<>();
  private final Errands errands = new Errands();
  private int working;
  private int ended;
  private int preliminaries;

  /** Browsers that a Grid has failed to give since a job was last done. */
  private int setbacks;

  /** Places in the crew that have been given up for that. */
  private int refusals;

  private record Turn<J>(J job, int attempt) {}

  /** {@code noun} names a job in the progress bar: "page". */
  public Pool(Context context, PoolFlags flags, String noun) {
    this.context = context;
    this.flags = flags;
    this.noun = noun;
  }

  /** Queues a job. It may be called on any thread, and during the run. */
  public void add(J job) {
    added.incrementAndGet();
    queue.add(new Turn<>(job, 1));
  }

  /** Queues, before the run, a job that only finds the others. The progress bar leaves it out. */
  public void addPreliminary(J job) {
    preliminaries++;
    add(job);
  }

  /**
   * Returns when no job is left, and throws if it is cancelled or has no browser left. Either way
   * every tab has been closed and every Grid session released.
   */
  public <R> void run(Work<J, R> work) {
    if (queue.isEmpty()) {
      return;
    }
    flags
        .signIn()
        .flatMap(step -> context.step(step).mistake())
        .ifPresent(
            mistake -> {
              throw mistake;
            });
    try (Supply supply = new Supply(context, flags)) {
      try {
        Meter meter = new Meter(noun, System.nanoTime());
        while (working > 0 || !queue.isEmpty()) {
          hire(supply, work);
          while (!idle.isEmpty() && !queue.isEmpty()) {
            assign(queue.remove(), idle.remove(), supply, work);
          }
          errands.hearOne(Deadline.in(TICK));
          if (ended >= preliminaries) {
            context.progress(meter.line(ended - preliminaries, added.get() - preliminaries));
          }
        }
      } finally {
        errands.end(() -> crew.stream().<Runnable>map(worker -> worker::close).toList());
      }
    }
  }

  /** No job waits for a worker that is not ready, as one in a Grid's queue may never be. */
  private void hire(Supply supply, Work<J, ?> work) {
    while (crew.size() < Math.min(supply.workers() - refusals, added.get() - ended)) {
      Worker worker = new Worker(context, flags, supply);
      crew.add(worker);
      prepare(worker, supply, work);
    }
  }

  private void prepare(Worker worker, Supply supply, Work<J, ?> work) {
    errands.start(
        () -> {
          try {
            worker.prepare(work.keepsJobsApart());
            return () -> idle.add(worker);
          } catch (Failure failure) {
            return () -> refused(worker, failure, supply);
          }
        });
  }

  /** A Grid may have a bad node, so the others go on, and a few more are asked for. */
  private void refused(Worker worker, Failure failure, Supply supply) {
    if (errands.ending()) {
      return;
    }
    boolean passing =
        failure.code() != ErrorCode.USAGE && failure.code() != ErrorCode.PERMISSION_DENIED;
    if (!supply.remote() || !passing) {
      throw failure;
    }
    context.note("warning: " + failure.getMessage());
    dismiss(worker);
    if (++setbacks > MOST_ATTEMPTS && ++refusals >= supply.workers()) {
      throw failure;
    }
  }

  private <R> void assign(Turn<J> turn, Worker worker, Supply supply, Work<J, R> work) {
    working++;
    errands.start(
        () -> {
          try {
            R result = work.run(turn.job, worker);
            return () -> {
              setbacks = 0;
              finish(() -> work.done(turn.job, result), worker, supply, work);
            };
          } catch (Failure failure) {
            boolean lost = !errands.ending() && !Thread.interrupted() && isLost(worker);
            return () -> failed(turn, failure, lost, worker, supply, work);
          }
        });
  }

  private void failed(
      Turn<J> turn, Failure failure, boolean lost, Worker worker, Supply supply, Work<J, ?> work) {
    if (!lost && !errands.ending()) {
      finish(() -> work.failed(turn.job, failure), worker, supply, work);
      return;
    }
    working--;
    if (worker.acted() || turn.attempt == MOST_ATTEMPTS) {
      ended++;
      work.failed(turn.job, worker.acted() ? failure.with("execution", "unknown") : failure);
    } else {
      queue.addFirst(new Turn<>(turn.job, turn.attempt + 1));
    }
    if (errands.ending()) {
      return;
    } else if (!supply.remote()) {
      throw Connection.closed();
    }
    context.note("warning: a browser of the Grid was lost; going on with another");
    dismiss(worker);
  }

  private void finish(Runnable report, Worker worker, Supply supply, Work<J, ?> work) {
    working--;
    ended++;
    report.run();
    if (!errands.ending() && ended < added.get()) { // Otherwise the run is over.
      prepare(worker, supply, work);
    }
  }

  private void dismiss(Worker worker) {
    crew.remove(worker);
    errands.tidy(worker::close);
  }

  private static boolean isLost(Worker worker) {
    try {
      return worker.isLost();
    } catch (Failure _) {
      return false; // The run is being cancelled.
    }
  }
}
