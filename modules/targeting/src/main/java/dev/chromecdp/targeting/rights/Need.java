package dev.chromecdp.targeting.rights;

import dev.chromecdp.policy.Access;
import org.jspecify.annotations.Nullable;

/**
 * What someone wants to do in a tab.
 *
 * @param access decides whether a lease, a pause or a read-only workspace refuses it
 * @param level the least grant that allows it in a lent tab
 * @param method the protocol method, if it is the caller who chose one
 */
public record Need(Access access, GrantLevel level, @Nullable String method) {
  public static final Need SEE = of(Access.META);
  public static final Need READ = of(Access.READ);
  public static final Need NAVIGATE = of(Access.NAVIGATE);
  public static final Need ACT = of(Access.ACT);
  public static final Need SCRIPT = of(Access.SCRIPT);
  public static final Need CLOSE = NAVIGATE.at(GrantLevel.UNSAFE);

  public static Need of(Access access) {
    return new Need(access, GrantLevel.of(access), null);
  }

  public static Need raw(String method) {
    return new Need(Access.SCRIPT, GrantLevel.UNSAFE, method);
  }

  public Need at(GrantLevel other) {
    return new Need(access, other, method);
  }

  /** Whether it would disturb someone who has the tab to themselves. */
  public boolean changes() {
    return access != Access.META && access != Access.READ;
  }
}
