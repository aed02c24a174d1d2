package dev.chromecdp.verbs.pool;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Text;
import dev.chromecdp.targeting.Bay;
import dev.chromecdp.targeting.Browser;
import dev.chromecdp.targeting.Browsers;
import dev.chromecdp.targeting.rights.Seat;
import dev.chromecdp.transport.Grid;
import dev.chromecdp.transport.GridBrowser;
import dev.chromecdp.transport.Provider;
import dev.chromecdp.verbs.Context;
import java.time.Duration;
import java.util.function.Supplier;

/** Where a run's workers get a browser: all share the caller's, or each borrows one from a Grid. */
final class Supply implements AutoCloseable {
  private static final Duration LONGEST_CLOSING = Duration.ofSeconds(5);

  private final Context context;
  private final Leftovers leftovers;
  private final Supplier<Loan> loans;
  private final boolean remote;
  private final int workers;

  /** One worker's browser. Asking for it the first time may take long. */
  record Loan(Supplier<Browser> browser, Runnable giveBack) {}

  /** Closes what killed runs have left there, too. */
  Supply(Context context, PoolFlags flags) {
    this.context = context;
    Grid grid = flags.grid().orElse(null);
    remote = grid != null;
    if (grid == null) {
      Browser browser = context.browser();
      workers = flags.concurrency();
      loans = () -> new Loan(() -> browser, () -> {});
      leftovers = new Leftovers(context.settings(), Provider.of(context.settings()).key());
      leftovers.sweep(id -> closeTab(browser, id));
    } else {
      Grid.Capacity capacity = grid.capacity();
      workers = Math.min(flags.concurrency(), capacity.sessions());
      if (workers < flags.concurrency()) {
        context.note("the Grid has room for " + Text.count(workers, "browser"));
      }
      leftovers = new Leftovers(context.settings(), grid.label());
      loans = () -> borrow(new GridBrowser(grid, capacity.browser(), leftovers::add));
      leftovers.sweep(grid::release);
    }
  }

  /** How many can work at once. */
  int workers() {
    return workers;
  }

  /** Whether there is another browser to be had when one is lost. */
  boolean remote() {
    return remote;
  }

  Loan loan() {
    return loans.get();
  }

  Bay bay(Browser browser, boolean isolated, Deadline deadline) {
    return browser.bay(isolated, remote, remote ? _ -> {} : leftovers::add, deadline);
  }

  @Override
  public void close() {
    leftovers.forget();
  }

  private Loan borrow(GridBrowser provider) {
    Browsers browsers = context.host().browsers();
    Seat seat = context.seat();
    return new Loan(
        () -> browsers.get(provider, context::note).as(seat),
        () -> {
          browsers.release(provider);
          provider.close();
        });
  }

  private void closeTab(Browser browser, String id) {
    try {
      browser.tab(id).ifPresent(_ -> browser.close(id, Deadline.in(LONGEST_CLOSING)));
    } catch (Failure failure) {
      context.note("warning: a tab of an earlier run stays open: " + failure.getMessage());
    }
  }
}
