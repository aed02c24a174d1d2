package dev.chromecdp.targeting;

import dev.chromecdp.core.Failure;
import dev.chromecdp.targeting.rights.Need;
import dev.chromecdp.targeting.rights.Seat;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Leave to go on doing something in a tab, which is withdrawn as soon as it no longer holds. */
public final class Pass implements AutoCloseable {
  private final Browser view;
  private final Steward steward;
  private final Seat seat;
  private final String tab;
  private final Need need;
  private final long generation;
  private final Consumer<Failure> withdrawn;
  private final Runnable unwatch;

  Pass(
      Browser view,
      Steward steward,
      Seat seat,
      String tab,
      Need need,
      Consumer<Failure> withdrawn) {
    this.view = view;
    this.steward = steward;
    this.seat = seat;
    this.tab = tab;
    this.need = need;
    this.withdrawn = withdrawn;
    generation = view.require(tab, need);
    unwatch = seat.authority().watch(this::review);
    steward.passes().add(this);
    review(); // Something may have changed before we watched.
  }

  /** Judges it again, now. It ends without a word if its tab has closed. */
  public void review() {
    Failure reason = objection();
    boolean open = view.isOpen(tab);
    if ((reason != null || !open) && end() && reason != null && (open || !seat.present())) {
      withdrawn.accept(reason);
    }
  }

  @Override
  public void close() {
    if (end() && need.changes()) {
      steward.acted(seat, tab);
    }
  }

  boolean changes(String id) {
    return need.changes() && tab.equals(id);
  }

  Seat seat() {
    return seat;
  }

  private boolean end() {
    boolean first = steward.passes().remove(this);
    if (first) {
      unwatch.run();
    }
    return first;
  }

  private @Nullable Failure objection() {
    try {
      return view.judge(tab, need) == generation
          ? null
          : Seat.refusal("the tab was lent again, on new terms", "grant");
    } catch (Failure failure) {
      return failure;
    }
  }
}
