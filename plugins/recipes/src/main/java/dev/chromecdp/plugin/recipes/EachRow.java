package dev.chromecdp.plugin.recipes;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.verbs.Context;
import dev.chromecdp.verbs.Result;
import dev.chromecdp.verbs.pool.Ledger;
import dev.chromecdp.verbs.pool.Pool;
import dev.chromecdp.verbs.pool.PoolFlags;
import dev.chromecdp.verbs.pool.Work;
import dev.chromecdp.verbs.pool.Worker;
import java.util.List;
import java.util.Objects;

/** Runs a recipe once for each row of a sheet, in a pool of workers. */
final class EachRow implements Work<RowRun, Result> {
  private final Sheet sheet;
  private final Ledger ledger;
  private final Tally tally;

  private EachRow(Sheet sheet, Ledger ledger, Context context) {
    this.sheet = sheet;
    this.ledger = ledger;
    tally = new Tally(sheet, context);
  }

  static Result run(Sheet sheet, PoolFlags flags, boolean restart, Context context) {
    List<String> identity =
        List.of(
            "recipe",
            Text.lower(sheet.planner().recipe().name()),
            sheet.path().normalize().toString());
    try (Ledger ledger = Ledger.of(context.settings(), identity)) {
      if (flags.resume()) {
        Resuming.requirePossible(sheet, ledger);
      } else {
        Resuming.beginAnew(ledger, restart);
      }
      return new EachRow(sheet, ledger, context).run(new Pool<>(context, flags, "row"));
    }
  }

  private Result run(Pool<RowRun> pool) {
    for (Sheet.Entry row : sheet.entries()) {
      Ledger.Entry earlier = ledger.earlier().get(row.key());
      switch (earlier == null ? Ledger.State.QUEUED : earlier.state()) {
        case QUEUED -> pool.add(new RowRun(row, ledger));
        case DONE -> tally.skip();
        case BEGUN -> tally.report(row, null, Resuming.unknown(), 0);
        case FAILED -> tally.report(row, null, Resuming.failed(Objects.requireNonNull(earlier)), 0);
      }
    }
    try {
      pool.run(this);
    } catch (Failure failure) {
      return tally.cutShort(failure);
    }
    ledger.finish();
    return tally.end();
  }

  @Override
  public boolean keepsJobsApart() {
    return true;
  }

  @Override
  public Result run(RowRun job, Worker worker) {
    return worker.within(own -> job.perform(sheet.planner(), worker, own));
  }

  @Override
  public void done(RowRun job, Result result) {
    tally.report(job.row(), result, null, job.elapsedMs());
    ledger.note(job.row().key(), Ledger.State.DONE, null);
  }

  @Override
  public void failed(RowRun job, Failure failure) {
    tally.report(job.row(), job.result(), failure, job.elapsedMs());
    if (job.acted() && !Tally.isUnknown(failure)) {
      ledger.note(job.row().key(), Ledger.State.FAILED, Resuming.Cause.of(failure));
    }
  }
}
