package dev.chromecdp.daemon;

import dev.chromecdp.core.Deadline;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** The commands that are running, each known by its thread, and how long there have been none. */
final class Activity {
  private final Set<Thread> running = new HashSet<>();
  private long lastFinished = System.nanoTime();
  private boolean closed;

  /** Counts this thread in, unless the daemon is ending. */
  synchronized boolean begin() {
    return !closed && running.add(Thread.currentThread());
  }

  synchronized void finish() {
    running.remove(Thread.currentThread());
    lastFinished = System.nanoTime();
    notifyAll();
  }

  /** Zero while a command is running. */
  synchronized Duration idle() {
    return running.isEmpty() ? Duration.ofNanos(System.nanoTime() - lastFinished) : Duration.ZERO;
  }

  /** Lets no more in, gives those that are running time to finish, and then cancels them. */
  synchronized void close(Duration grace) {
    closed = true;
    awaitNone(Deadline.in(grace));
    running.forEach(Thread::interrupt);
    awaitNone(Deadline.in(grace));
  }

  private synchronized void awaitNone(Deadline deadline) {
    try {
      while (!running.isEmpty() && !deadline.passed()) {
        TimeUnit.NANOSECONDS.timedWait(this, deadline.remaining().toNanos());
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }
}
