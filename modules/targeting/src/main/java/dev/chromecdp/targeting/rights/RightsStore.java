package dev.chromecdp.targeting.rights;

import java.util.function.UnaryOperator;

/**
 * Where {@link Rights} are kept. A program that embeds chrome-cdp may bring its own. Whatever
 * either method throws refuses the command that asked.
 */
public interface RightsStore {
  /** As they are now. It is called for every decision, so it must be quick. */
  Rights read();

  /**
   * Replaces them with what {@code change} makes of them, with no other change in between. If that
   * throws, they stay as they were.
   */
  void update(UnaryOperator<Rights> change);
}
