package dev.chromecdp.plugin.recipes;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Json;
import dev.chromecdp.core.Text;
import dev.chromecdp.verbs.pool.Ledger;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Keeps a run of {@code --each} from doing again what an earlier one may have done. */
final class Resuming {
  /** The entry that shows that there has been a run, even one that came to no row. */
  private static final String RUN = "run";

  /** What the ledger keeps of a row that acted and then failed. */
  record Cause(ErrorCode code, String message) {
    static Cause of(Failure failure) {
      return new Cause(failure.code(), failure.getMessage());
    }
  }

  private Resuming() {}

  static void beginAnew(Ledger ledger, boolean insisting) {
    long ran = keys(ledger, state -> state != Ledger.State.QUEUED).count();
    if (ledger.wasCutShort() && ran > 0 && !insisting) {
      throw Failure.usage(
          "an earlier run of these rows was cut short after " + Text.count(ran, "row"),
          "add --resume to go on from there, or --restart to run every row again");
    }
    ledger.restart();
    ledger.note(RUN, Ledger.State.QUEUED, null);
  }

  /** A row is known by its values, so one that a spreadsheet has respelled would pass for new. */
  static void requirePossible(Sheet sheet, Ledger ledger) {
    if (!ledger.earlier().containsKey(RUN)) {
      throw Failure.usage(
          "there is no earlier run of this recipe for " + sheet.path(),
          "leave out --resume to run every row, or give the path that the earlier run had");
    }
    Set<String> now = sheet.entries().stream().map(Sheet.Entry::key).collect(Collectors.toSet());
    long gone =
        keys(ledger, state -> state == Ledger.State.DONE || state == Ledger.State.BEGUN)
            .filter(key -> !now.contains(key))
            .count();
    if (gone > 0 && !ledger.earlier().keySet().containsAll(now)) {
      throw Failure.usage(
          "%s has changed in %s that ran, which could now run twice"
              .formatted(sheet.path(), Text.count(gone, "row")),
          "restore those rows, or put the rows that are left in a new file");
    }
  }

  static Failure unknown() {
    return new Failure(
            ErrorCode.GENERIC,
            "an earlier run may have acted for this row, so it was not run again",
            "check it on the site; to run it again, put it in a new file")
        .with("execution", "unknown");
  }

  static Failure failed(Ledger.Entry entry) {
    Cause cause = Json.as(Cause.class, Objects.requireNonNull(entry.data()));
    return new Failure(
        cause.code(),
        "an earlier run acted for this row and then failed at " + cause.message(),
        "check it on the site; to run it again, put it in a new file");
  }

  private static Stream<String> keys(Ledger ledger, Predicate<Ledger.State> wanted) {
    return ledger.earlier().values().stream()
        .filter(entry -> wanted.test(entry.state()))
        .map(Ledger.Entry::key);
  }
}
