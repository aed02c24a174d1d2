package dev.chromecdp.plugin.recipes;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.policy.Access;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.targeting.TabInfo;
import dev.chromecdp.targeting.Traffic;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.Step;
import dev.chromecdp.verbs.pool.Ledger;
import dev.chromecdp.verbs.pool.Worker;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One run of a recipe for one row, on a worker. */
final class RowRun {
  private static final Set<Access> CHANGING = EnumSet.of(Access.ACT, Access.SCRIPT);
  private static final Duration LONGEST_SETTLING = Duration.ofSeconds(5);

  private final Sheet.Entry row;
  private final Ledger ledger;
  private final List<Map<String, Object>> outputs = new ArrayList<>();
  private Access access = Access.META;
  private @Nullable Long begunAt;
  private boolean acted;
  private long elapsedMs;
  private @Nullable Result summary;

  RowRun(Sheet.Entry row, Ledger ledger) {
    this.row = row;
    this.ledger = ledger;
  }

  Sheet.Entry row() {
    return row;
  }

  long elapsedMs() {
    return elapsedMs;
  }

  /** Whether a step may have changed something. */
  boolean acted() {
    return acted;
  }

  /** How far it got, and what its reading steps gave. */
  Result result() {
    Map<String, Object> fields = new LinkedHashMap<>();
    if (summary != null) {
      Json.tree(summary)
          .properties()
          .forEach(field -> fields.put(field.getKey(), field.getValue()));
    }
    fields.put("outputs", outputs);
    return new Result.Fields(summary == null ? "" : summary.forPeople(), false, fields);
  }

  /** Throws what stopped it. It may be called again if it has not {@link #acted}. */
  Result perform(Planner planner, Worker worker, Context context) {
    long began = System.nanoTime();
    outputs.clear();
    List<Steps.Done<Plan.Order>> done =
        Steps.run(
            planner.plan(row.values()).commands(),
            context,
            command -> before(command.step(context)),
            step -> after(step, worker));
    elapsedMs = (System.nanoTime() - began) / 1_000_000;
    summary = Summary.of(planner.recipe(), row.values(), done, elapsedMs).result();
    settle(context);
    for (Steps.Done<Plan.Order> step : done) {
      Failure cause = step.ending().failure();
      // To go on after an error is not to succeed without a browser.
      if (cause != null && (step.stops() || cause.code() == ErrorCode.CONNECTION_FAILED)) {
        Failure failure =
            new Failure(
                cause.code(),
                "step %d: %s".formatted(step.command().line().number(), cause.getMessage()),
                acted
                    ? "look at what the row has done; --resume does not run it again"
                    : cause.hint());
        cause.evidence().forEach(failure::with);
        throw failure;
      }
    }
    return result();
  }

  private void before(Step step) {
    access = step.access();
    if (begunAt == null && CHANGING.contains(access)) {
      ledger.note(row.key(), Ledger.State.BEGUN, null);
      begunAt = System.nanoTime();
    }
  }

  private void after(Steps.Done<Plan.Order> step, Worker worker) {
    Failure failure = step.ending().failure();
    if (CHANGING.contains(access)
        && (failure == null || !"not_started".equals(failure.evidence().get("execution")))) {
      acted = true;
      worker.acting();
    } else if (begunAt != null && !acted) {
      ledger.note(row.key(), Ledger.State.QUEUED, null);
      begunAt = null;
    }
    Recipe.Line line = step.command().line();
    Result result = step.ending().result();
    if (result != null
        && (access == Access.READ || access == Access.SCRIPT || line.label() != null)) {
      outputs.add(
          Json.object(
              "step",
              line.number(),
              "label",
              line.label(),
              "command",
              step.ending().command(),
              "result",
              result));
    }
  }

  /** The page is about to be left, which would break off what an action has begun to send. */
  private void settle(Context context) {
    if (begunAt == null) {
      return;
    }
    Duration sinceBegun = Duration.ofNanos(System.nanoTime() - begunAt);
    Deadline deadline = Deadline.in(LONGEST_SETTLING);
    try {
      for (TabInfo info : context.browser().tabs(deadline)) {
        Traffic traffic = context.browser().attached(info.id()).map(Tab::traffic).orElse(null);
        if (traffic != null && traffic.silence().compareTo(sinceBegun) < 0) {
          while (traffic.open() > 0 && !deadline.passed()) {
            deadline.pause(Duration.ofMillis(10));
          }
        }
      }
    } catch (Failure _) {
      // The steps' own endings stand.
    }
  }
}
