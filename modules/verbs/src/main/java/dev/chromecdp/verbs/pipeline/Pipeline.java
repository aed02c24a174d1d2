package dev.chromecdp.verbs.pipeline;

import dev.chromecdp.verbs.Host;

/** The one path that every command takes, from whichever front end. */
public final class Pipeline {
  private final Registry registry;
  private final Host host;

  public Pipeline(Registry registry, Host host) {
    this.registry = registry;
    this.host = host;
  }

  /** Parses and validates, and touches no browser. What is wrong comes out when the call is run. */
  public Call prepare(Invocation invocation) {
    return new Call(registry, host, invocation);
  }
}
