package dev.chromecdp.verbs;

import dev.chromecdp.core.Failure;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.policy.Access;
import dev.chromecdp.targeting.rights.Need;

/**
 * One command: its grammar, its policy class, its help and what it does.
 *
 * <p>The class carries picocli's {@code @Command} and our {@link Examples}. A subcommand is a verb
 * of its own whose name is the whole path, such as {@code "attr get"}. Each call gets a new
 * instance, with its options filled in. The global flags are added for it.
 */
public interface Verb {
  /** The policy class, which may depend on the arguments. */
  default Access access() {
    return Access.ACT;
  }

  /**
   * What it does to its tab, by which workspaces, grants and leases judge it.
   *
   * @param usual what follows from its policy class
   */
  default Need need(Need usual) {
    return usual;
  }

  /**
   * Whether it decides what agents may do, or reaches all of them. It is then refused inside a
   * workspace.
   */
  default boolean administers() {
    return false;
  }

  /** The process in which the verb must run. */
  default Place place() {
    return Place.DAEMON;
  }

  /**
   * Whether these arguments make it {@link Context#print} or {@link Context#follow}. It is then
   * refused where a caller takes one result a command.
   */
  default boolean streams() {
    return false;
  }

  /**
   * Whether a verb that {@link #streams} comes to an end by itself, as a crawl does. Only then may
   * an assistant run it, and it gets the lines gathered into one result.
   */
  default boolean endsByItself() {
    return false;
  }

  /** Whether a caller who is to change nothing may run it with these arguments. */
  default boolean readOnly() {
    return access() == Access.READ;
  }

  /** Refuses bad arguments with {@link Failure#usage}, before the browser is touched. */
  default void validate(Settings settings) {}

  /** Does the work, or throws a {@link Failure}. */
  Result run(Context context);
}
