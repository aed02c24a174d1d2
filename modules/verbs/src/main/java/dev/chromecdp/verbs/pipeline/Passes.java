package dev.chromecdp.verbs.pipeline;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.targeting.Browser;
import dev.chromecdp.targeting.Pass;
import dev.chromecdp.targeting.rights.Need;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A command's leave to use its tabs. The command is aborted when any of it is withdrawn. */
final class Passes {
  private final Need need;
  private final Map<String, Pass> held = new ConcurrentHashMap<>();
  private @Nullable Thread running;
  private @Nullable Failure withdrawn;

  Passes(Need need) {
    this.need = need;
  }

  /** Fails if the command may not do what it does to this tab. */
  void take(Browser browser, String tab) {
    boolean free = browser.workspace().isEmpty() && !need.changes();
    if (!free) {
      var _ = held.computeIfAbsent(tab, _ -> browser.pass(tab, need, this::abort));
    }
  }

  /** Does not wait to hear of what another process has changed. */
  void review() {
    held.values().forEach(Pass::review);
  }

  /** Runs the verb. What it found in a tab that it has lost meanwhile is discarded. */
  <T> T during(Supplier<T> verb) {
    synchronized (this) {
      running = Thread.currentThread();
    }
    T result = null;
    Failure failure = null;
    Failure reason;
    try {
      result = verb.get();
    } catch (Failure thrown) {
      failure = thrown;
    } finally {
      reason = end();
    }
    // An action that was over before the person took the tab is a success.
    if (reason != null && (failure != null || reason.code() != ErrorCode.LEASE_CONFLICT)) {
      throw aborted(reason, failure);
    } else if (failure != null) {
      throw failure;
    }
    return requireNonNull(result);
  }

  private Failure aborted(Failure reason, @Nullable Failure failure) {
    Failure aborted =
        new Failure(
                ErrorCode.CANCELLED,
                "the command was aborted: " + reason.getMessage(),
                reason.hint())
            .with("withdrawn", reason.code());
    Object execution = failure == null ? null : failure.evidence().get("execution");
    return need.changes()
        ? aborted.with("execution", requireNonNullElse(execution, "unknown"))
        : aborted;
  }

  private synchronized void abort(Failure reason) {
    if (running != null && withdrawn == null) {
      withdrawn = reason;
      running.interrupt();
    }
  }

  private @Nullable Failure end() {
    review();
    held.values().forEach(Pass::close);
    synchronized (this) {
      running = null;
      if (withdrawn != null) {
        var _ = Thread.interrupted(); // It was ours, and the caller is still there.
      }
      return withdrawn;
    }
  }
}
