package dev.chromecdp.verbs;

import dev.chromecdp.core.Failure;
import dev.chromecdp.policy.Access;
import java.util.List;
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

  /**
   * Why it would be refused with other values for the same verb and flags. That is several times
   * quicker than making another step, and leaves this one unfit to run.
   */
  Optional<Failure> mistakeWith(List<String> arguments);

  /** Runs it, once. A failure is returned, not thrown. */
  Ending settle();
}
