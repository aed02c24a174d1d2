package dev.chromecdp.mcp.tools;

import dev.chromecdp.core.Deadline;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One call while it runs: it can be cancelled, and tells how far it has got. */
public final class Job {
  private static final Duration INTERVAL = Duration.ofMillis(100);

  private final Consumer<String> listener;
  private Deadline quiet = Deadline.in(Duration.ZERO);
  private String latest = "working";
  private @Nullable Runnable stop;
  private boolean cancelled;
  private boolean over;

  /** {@code listener} hears of progress, but not too often, and not once the call has ended. */
  public Job(Consumer<String> listener) {
    this.listener = listener;
  }

  public synchronized void cancel() {
    if (!cancelled && stop != null) {
      stop.run();
    }
    cancelled = true;
  }

  public synchronized boolean isCancelled() {
    return cancelled;
  }

  /** Says again how far it has got, so that a client sees that a long call is alive. */
  public synchronized void beat() {
    progress(latest);
  }

  public synchronized void end() {
    over = true;
  }

  synchronized void progress(String line) {
    latest = line;
    if (!over && !cancelled && quiet.passed()) {
      quiet = Deadline.in(INTERVAL);
      listener.accept(line);
    }
  }

  /** {@code way} stops the command that is now running. It is null between commands. */
  synchronized void stoppableBy(@Nullable Runnable way) {
    stop = way;
    if (cancelled && way != null) {
      way.run();
    }
  }
}
