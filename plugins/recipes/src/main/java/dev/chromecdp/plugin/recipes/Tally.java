package dev.chromecdp.plugin.recipes;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Ending;
import dev.chromecdp.verbs.Result;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Prints how each row of {@code --each} ended, and then how they all did. */
final class Tally {
  private final long began = System.nanoTime();
  private final Sheet sheet;
  private final Context context;
  private final boolean forPeople;
  private int succeeded;
  private int failed;
  private int unknown;
  private int skipped;
  private ErrorCode first = ErrorCode.GENERIC;

  Tally(Sheet sheet, Context context) {
    this.sheet = sheet;
    this.context = context;
    forPeople = context.environment().isTerminal(1) && !context.settings().get(Setting.JSON);
  }

  static boolean isUnknown(Failure failure) {
    return "unknown".equals(failure.evidence().get("execution"));
  }

  /** Counts a row that an earlier run has done. */
  void skip() {
    skipped++;
  }

  void report(Sheet.Entry row, @Nullable Result result, @Nullable Failure failure, long elapsedMs) {
    String status = failure == null ? "done" : isUnknown(failure) ? "unknown" : "failed";
    if (failure == null) {
      succeeded++;
    } else {
      first = failed + unknown == 0 ? failure.code() : first;
      unknown += isUnknown(failure) ? 1 : 0;
      failed += isUnknown(failure) ? 0 : 1;
    }
    if (failure == null && context.settings().get(Setting.QUIET)) {
      return;
    }
    Ending ending = new Ending("recipe", null, result, failure, elapsedMs);
    Map<String, Object> envelope = ending.envelope();
    envelope.putAll(Json.object("row", row.number(), "line", row.line(), "status", status));
    context.print(
        forPeople
            ? "line %d: %s%s"
                .formatted(row.line(), failure == null ? "" : status + ": ", ending.forPeople())
            : Json.write(envelope));
  }

  Result end() {
    return summary(
        failed + unknown == 0
            ? null
            : new Failure(
                first,
                line(),
                "--resume runs those again that had not acted; check the others on the site"));
  }

  Result cutShort(Failure cause) {
    // With the interrupt set, the caller's socket would close at the first write.
    boolean cancelled = Thread.interrupted();
    try {
      return summary(
          new Failure(
              cause.code(),
              cause.getMessage() + "; " + line(),
              (cause.code() == ErrorCode.CANCELLED ? "" : cause.hint() + "; then ")
                  + "add --resume to go on"));
    } finally {
      if (cancelled) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private Result summary(@Nullable Failure failure) {
    Result result =
        Result.of(
            line(),
            "recipe",
            sheet.planner().recipe().name(),
            "total",
            sheet.entries().size(),
            "succeeded",
            succeeded,
            "failed",
            failed,
            "unknown",
            unknown,
            "skipped",
            skipped,
            "not_run",
            notRun());
    Ending ending =
        new Ending("recipe", null, result, failure, (System.nanoTime() - began) / 1_000_000);
    context.print(forPeople ? ending.forPeople() : Json.write(ending.envelope()));
    return Result.printed(ending.exit());
  }

  private int notRun() {
    return sheet.entries().size() - succeeded - failed - unknown - skipped;
  }

  private String line() {
    return "%s: %d of %s done"
            .formatted(
                sheet.planner().recipe().name(),
                succeeded + skipped,
                Text.count(sheet.entries().size(), "row"))
        + part(skipped, "of them earlier")
        + part(failed, "failed")
        + part(unknown, "unknown")
        + part(notRun(), "not run");
  }

  private static String part(int count, String what) {
    return count == 0 ? "" : ", " + count + " " + what;
  }
}
