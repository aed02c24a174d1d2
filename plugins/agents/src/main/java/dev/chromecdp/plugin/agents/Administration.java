package dev.chromecdp.plugin.agents;

import dev.chromecdp.policy.Access;
import dev.chromecdp.verbs.Verb;

/** A verb by which the person decides what agents may do. */
public abstract class Administration implements Verb {
  Administration() {}

  @Override
  public Access access() {
    return Access.META;
  }

  @Override
  public boolean administers() {
    return true;
  }
}
