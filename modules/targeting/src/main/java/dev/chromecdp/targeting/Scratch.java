package dev.chromecdp.targeting;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A tab for the length of some work. It belongs to its maker's workspace, if there is one. */
public final class Scratch implements AutoCloseable {
  private static final Duration LONGEST_CLOSING = Duration.ofSeconds(5);

  private final Targets targets;
  private final String id;
  private final @Nullable Apart apart;

  Scratch(Targets targets, String id, @Nullable Apart apart) {
    this.targets = targets;
    this.id = id;
    this.apart = apart;
  }

  public String id() {
    return id;
  }

  /** Closes it and any context of its own, even for a command that has been cancelled. */
  @Override
  public void close() {
    finish(targets.close(id));
    if (apart != null) {
      apart.dispose(targets);
    }
  }

  static void finish(CompletableFuture<?> step) {
    var _ =
        step.handle((_, _) -> true)
            .completeOnTimeout(true, LONGEST_CLOSING.toSeconds(), TimeUnit.SECONDS)
            .join();
  }
}
