package dev.chromecdp.core;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;

/**
 * The moment at which a command gives up. Every wait goes through one, so none is endless. A
 * command is cancelled by interrupting its thread, which ends these waits too.
 */
public final class Deadline {
  private final long end;
  private final Duration allowed;

  private Deadline(long end, Duration allowed) {
    this.end = end;
    this.allowed = allowed;
  }

  public static Deadline in(Duration allowed) {
    return new Deadline(System.nanoTime() + allowed.toNanos(), allowed);
  }

  /** This deadline, or an earlier one for a step that should take no longer than {@code most}. */
  public Deadline atMost(Duration most) {
    return remaining().compareTo(most) <= 0 ? this : in(most);
  }

  public Deadline postponedBy(Duration time) {
    return new Deadline(end + time.toNanos(), allowed);
  }

  public Duration remaining() {
    return Duration.ofNanos(Math.max(0, end - System.nanoTime()));
  }

  public boolean passed() {
    return end - System.nanoTime() <= 0;
  }

  /** Called before each side effect: fails if the caller has gone or the time is up. */
  public void check(String waitingFor) {
    if (Thread.currentThread().isInterrupted()) {
      throw cancelled();
    }
    if (passed()) {
      throw timeout(waitingFor);
    }
  }

  /** The failure for a wait that ran out. {@code waitingFor} completes "waiting for …". */
  public Failure timeout(String waitingFor) {
    return timeout(waitingFor, "raise --timeout if it needs longer");
  }

  public Failure timeout(String waitingFor, String hint) {
    return new Failure(
        ErrorCode.TARGET_TIMEOUT,
        "timed out after %s waiting for %s".formatted(Durations.format(allowed), waitingFor),
        hint);
  }

  public <T> T await(Future<T> future, String waitingFor) {
    return poll(future).orElseThrow(() -> timeout(waitingFor));
  }

  /** The future's value, or nothing if the time is up first. */
  public <T> Optional<T> poll(Future<T> future) {
    try {
      return Optional.of(future.get(remaining().toNanos(), TimeUnit.NANOSECONDS));
    } catch (TimeoutException _) {
      return Optional.empty();
    } catch (InterruptedException _) {
      throw cancelled();
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    }
  }

  /** The queue's next item, or nothing if the time is up first. */
  public <T> Optional<T> poll(BlockingQueue<T> queue) {
    try {
      return Optional.ofNullable(queue.poll(remaining().toNanos(), TimeUnit.NANOSECONDS));
    } catch (InterruptedException _) {
      throw cancelled();
    }
  }

  /** Runs {@code work} while it holds the lock. */
  public <T> T holding(ReentrantLock lock, String waitingFor, Supplier<T> work) {
    try {
      if (!lock.tryLock(remaining().toNanos(), TimeUnit.NANOSECONDS)) {
        throw timeout(waitingFor);
      }
    } catch (InterruptedException _) {
      throw cancelled();
    }
    try {
      return work.get();
    } finally {
      lock.unlock();
    }
  }

  /** Sleeps for {@code time}, or until the deadline if that is sooner. */
  public void pause(Duration time) {
    try {
      Thread.sleep(atMost(time).remaining());
    } catch (InterruptedException _) {
      throw cancelled();
    }
  }

  /** The failure of a command that was cancelled before it had done anything. */
  public static Failure neverStarted() {
    return new Failure(ErrorCode.CANCELLED, "the command was cancelled", "it is safe to run again")
        .with("execution", "not_started");
  }

  private static Failure cancelled() {
    Thread.currentThread().interrupt();
    return new Failure(
        ErrorCode.CANCELLED, "the command was cancelled", "read the page before you run it again");
  }
}
