package dev.chromecdp.verbs.pipeline;

import dev.chromecdp.core.settings.Setting;
import dev.chromecdp.core.settings.Settings;
import dev.chromecdp.verbs.Host;
import dev.chromecdp.verbs.Place;
import java.util.Collections;
import java.util.Map;

/** The one path that every command takes, from whichever front end. */
public final class Pipeline {
  private final Registry registry;
  private final Host host;

  public Pipeline(Registry registry, Host host) {
    this.registry = registry;
    this.host = host;
  }

  /**
   * Whether a command looks like one for the daemon, told from its verb and global flags alone. It
   * spares a new process the loading of the parser, which is most of the cost of {@link #prepare}.
   */
  public boolean seemsToNeedDaemon(Invocation invocation) {
    Words words = Words.split(invocation.arguments(), registry);
    return Collections.disjoint(words.rest(), Grammar.HELP)
        && registry
            .find(words.path())
            .filter(entry -> entry.usualPlace() == Place.DAEMON)
            .isPresent()
        && !words.flags().containsKey(Setting.NO_DAEMON.key())
        && !new Settings(invocation.environment(), Map.of()).get(Setting.NO_DAEMON);
  }

  /** Parses and validates, and touches no browser. What is wrong comes out when the call is run. */
  public Call prepare(Invocation invocation) {
    return new Call(registry, host, invocation, null);
  }
}
