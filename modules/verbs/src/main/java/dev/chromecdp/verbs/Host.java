package dev.chromecdp.verbs;

import dev.chromecdp.core.Attachments;
import dev.chromecdp.core.Failure;
import dev.chromecdp.targeting.Browsers;
import org.jspecify.annotations.Nullable;

/**
 * What the process that runs commands keeps between them.
 *
 * @param services state that plugins keep for as long as the process lives
 * @param lasting whether the process outlives one command, as the daemon does
 * @param address where the process listens for commands, if it does
 */
public record Host(
    Browsers browsers, Attachments services, boolean lasting, @Nullable String address) {
  public Host(boolean lasting) {
    this(new Browsers(), new Attachments(), lasting, null);
  }

  /** The same, for commands that follow one another over its connections. */
  public Host forSteps() {
    return new Host(browsers, services, true, address);
  }

  /** Refuses to set up something, such as "a route", that would end along with the command. */
  public void requireLasting(String what) {
    if (!lasting) {
      throw Failure.usage(
          what + " ends with the connection, which --no-daemon closes at once",
          "leave out --no-daemon");
    }
  }
}
