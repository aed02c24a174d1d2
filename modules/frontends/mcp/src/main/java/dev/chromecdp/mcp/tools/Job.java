package dev.chromecdp.mcp.tools;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Failure;
import dev.chromecdp.verbs.pipeline.Sampling;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One call while it runs: it can be cancelled, and tells how far it has got. */
public final class Job {
  private static final Duration INTERVAL = Duration.ofMillis(100);

  private final Consumer<String> listener;
  private Deadline quiet = Deadline.in(Duration.ZERO);
  private String latest = "working";
  private @Nullable Runnable stop;
  private @Nullable Function<Sampling, Optional<String>> model;
  private @Nullable Thread asking;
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
    if (asking != null) {
      asking.interrupt();
    }
    cancelled = true;
  }

  /** Lets its commands put questions to the client's model. */
  public synchronized void sampleWith(Function<Sampling, Optional<String>> answerer) {
    model = answerer;
  }

  synchronized boolean samples() {
    return model != null;
  }

  Optional<String> sample(Sampling sampling) {
    Function<Sampling, Optional<String>> answerer;
    synchronized (this) {
      answerer = cancelled ? null : model;
      asking = Thread.currentThread();
    }
    try {
      return answerer == null ? Optional.empty() : answerer.apply(sampling);
    } catch (Failure _) {
      return Optional.empty(); // It was cancelled, which the command is told another way.
    } finally {
      synchronized (this) {
        asking = null;
      }
    }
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
