package dev.chromecdp.verbs;

import dev.chromecdp.addressing.Candidate;
import dev.chromecdp.policy.Access;
import java.util.List;

/**
 * A service that hears of each command that has run, steps included, before the next one runs. It
 * is on every command's path, so it must be quick, and must not use the browser. If it fails,
 * callers are warned and the command's outcome stands.
 */
public interface CommandListener {
  /**
   * What a command was, and what it met.
   *
   * @param arguments as they were given, with whatever was typed
   * @param url the address of its tab before it ran, or "" if it had none
   * @param refs what each ref that it used stood for
   */
  record Account(
      VerbInfo verb,
      List<String> arguments,
      Access access,
      boolean usedBrowser,
      String url,
      List<Candidate> refs,
      Ending ending) {}

  void ended(Context context, Account account);
}
