package dev.chromecdp.verbs.pool;

import static java.util.Objects.requireNonNull;

import dev.chromecdp.core.Deadline;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.DialogAnswer;
import dev.chromecdp.targeting.Bay;
import dev.chromecdp.targeting.Browser;
import dev.chromecdp.targeting.Navigation;
import dev.chromecdp.targeting.Stage;
import dev.chromecdp.targeting.Tab;
import dev.chromecdp.targeting.Watch;
import dev.chromecdp.verbs.Context;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One of a {@link Pool}'s tabs, as the job that has it sees it. */
public final class Worker {
  /** A tab that takes longer to show a sign of life is replaced. */
  private static final Duration PATIENCE = Duration.ofSeconds(3);

  private static final Duration LONGEST_SILENCE = Duration.ofSeconds(15);

  private final Context command;
  private final PoolFlags flags;
  private final Supply supply;
  private final Supply.Loan loan;
  private @Nullable Browser browser;
  private @Nullable Bay bay;
  private @Nullable Tab tab;
  private Runnable rest = () -> {};
  private boolean acted;

  Worker(Context command, PoolFlags flags, Supply supply) {
    this.command = command;
    this.flags = flags;
    this.supply = supply;
    loan = supply.loan();
  }

  /**
   * Its tab, attached and awake, for a {@link Navigation}. The policy has not been asked: judge an
   * address before going there, and read the page through {@link #within}.
   */
  public Tab tab() {
    return requireNonNull(tab);
  }

  /**
   * Does something with a context whose {@code tab()} and {@code page()} are this worker's, under
   * the policy, as are those of its steps. It has a whole {@code --timeout}, and sees no tabs but
   * the job's own. Any that it opens are closed after the job.
   */
  public <T> T within(Function<Context, T> part) {
    return command.within(requireNonNull(bay), part);
  }

  /** Says that the job may change something from now on, and so must not be run again. */
  public void acting() {
    acted = true;
  }

  boolean acted() {
    return acted;
  }

  /** Makes it ready for a job, with a new tab if the last is of no more use. */
  void prepare(boolean apart) {
    acted = false;
    if (browser == null) {
      browser = loan.browser().get();
    }
    if (bay == null || (apart && flags.isolate())) {
      closeBay();
      bay = supply.bay(browser, flags.isolate(), Deadline.in(LONGEST_SILENCE));
      openTab(bay);
      flags.signIn().ifPresent(this::signIn);
    } else if (!recovers(apart)) {
      openTab(bay);
    }
    bay.keepOnly(tab().id());
  }

  /** Whether its browser has gone, or no longer answers. */
  boolean isLost() {
    return bay == null || !bay.answers(Deadline.in(LONGEST_SILENCE));
  }

  void close() {
    try {
      if (!supply.remote()) {
        closeBay();
      }
    } finally {
      rest.run();
      loan.giveBack().run();
    }
  }

  private void openTab(Bay place) {
    Deadline deadline = Deadline.in(LONGEST_SILENCE.multipliedBy(2));
    Browser own = place.browser().as(command.seat());
    rest.run();
    rest = () -> {};
    tab = own.attach(own.create(deadline), command.settings(), deadline);
    rest = tab.wakefulness().hold();
    place.keepOnly(tab.id());
  }

  private void signIn(List<String> step) {
    Failure failure = within(context -> context.step(step).settle()).failure();
    if (failure != null) {
      throw failure;
    }
  }

  private boolean recovers(boolean blank) {
    Deadline deadline = Deadline.in(PATIENCE);
    try (Watch _ = tab().watch(DialogAnswer.ACCEPT)) {
      tab().requireResponsive();
      if (blank) {
        var _ = new Navigation(tab(), Stage.COMMIT, deadline, _ -> {}).go("about:blank");
      }
      var _ = tab().call(deadline, "Runtime.evaluate", "expression", "0");
      return true;
    } catch (Failure _) {
      return false;
    }
  }

  private void closeBay() {
    if (bay != null) {
      bay.close();
      bay = null;
    }
  }
}
