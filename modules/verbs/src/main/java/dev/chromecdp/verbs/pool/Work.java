package dev.chromecdp.verbs.pool;

import dev.chromecdp.core.Failure;

/**
 * What a {@link Pool} does with each job. Only {@link #run} is called on several threads. The rest
 * is called on the thread that runs the pool, and so needs no lock; if it throws, the run ends.
 *
 * @param <J> a job
 * @param <R> what comes of one
 */
public interface Work<J, R> {
  /**
   * Does the job, or throws a {@link Failure}. If the worker's browser on a Grid is lost, a job
   * that has failed is run again on another, unless it was {@link Worker#acting}.
   */
  R run(J job, Worker worker);

  void done(J job, R result);

  /** Is not told of a job that was cancelled before it was {@link Worker#acting}. */
  void failed(J job, Failure failure);

  /**
   * Whether a job must see nothing of the one before. Each then begins on an empty page, and with
   * {@code --isolate} has new cookies.
   */
  default boolean keepsJobsApart() {
    return false;
  }
}
