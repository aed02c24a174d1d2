package dev.chromecdp.plugin.agents;

import dev.chromecdp.targeting.rights.Hold;
import dev.chromecdp.targeting.rights.Rights;
import dev.chromecdp.targeting.rights.Seat;
import dev.chromecdp.verbs.Result;
import org.jspecify.annotations.Nullable;

/** Who has a tab to themselves. {@code held} is of the lease; a pause or a handoff overrides it. */
record Standing(
    boolean held,
    boolean mine,
    @Nullable String holder,
    @Nullable Long remainingMs,
    boolean paused,
    boolean handoff)
    implements Result {
  static Standing of(Seat seat, String tab) {
    Rights rights = seat.authority().rights();
    Hold lease = rights.hold(tab, Hold.Kind.LEASE).orElse(null);
    return new Standing(
        lease != null,
        lease != null && lease.session().equals(seat.session()),
        lease == null ? null : lease.holder(),
        lease == null ? null : lease.remaining().toMillis(),
        rights.hold(tab, Hold.Kind.PAUSE).isPresent(),
        rights.hold(tab, Hold.Kind.HANDOFF).isPresent());
  }

  @Override
  public String forPeople() {
    return (remainingMs == null
            ? "nobody has a lease on the tab"
            : "%s the tab for another %ds"
                .formatted(mine ? "you have" : holder + " has", Math.ceilDiv(remainingMs, 1000)))
        + (paused ? "; the person has paused it" : "")
        + (handoff ? "; it has been handed to the person" : "");
  }
}
