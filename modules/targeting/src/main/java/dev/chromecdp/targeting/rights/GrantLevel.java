package dev.chromecdp.targeting.rights;

import dev.chromecdp.core.Text;
import dev.chromecdp.policy.Access;

/** How far a workspace may go in a tab that it was lent. Each level includes those before it. */
public enum GrantLevel {
  /** The tab's address and title, its console, and its requests without their bodies. */
  OBSERVE,
  /** Reading the page. */
  INSPECT,
  /** Acting and navigating. */
  INTERACT,
  /** Script, cookies, storage and routes. */
  DEBUG,
  /** The tab's protocol methods, and closing it. */
  UNSAFE;

  public static GrantLevel of(Access access) {
    return switch (access) {
      case META -> OBSERVE;
      case READ -> INSPECT;
      case NAVIGATE, ACT -> INTERACT;
      case SCRIPT -> DEBUG;
    };
  }

  public boolean includes(GrantLevel other) {
    return compareTo(other) >= 0;
  }

  public String spelling() {
    return Text.lower(name());
  }
}
