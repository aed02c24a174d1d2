package dev.chromecdp.verbs;

import dev.chromecdp.core.Failure;
import dev.chromecdp.policy.Access;
import java.util.Optional;

/**
 * A command that another command runs. It has been read and checked, and has touched no browser. It
 * takes the whole pipeline when it runs: its own deadline, tab and policy class.
 */
public interface Step {
  /** The verb's whole name, or "" if the arguments named none. */
  String verb();

  /** The policy class that these arguments give it. */
  Access access();

  /** Why it was refused as it was read. Running it then ends in that failure. */
  Optional<Failure> mistake();

  /** Runs it, once. A failure is returned, not thrown. */
  Ending settle();
}
