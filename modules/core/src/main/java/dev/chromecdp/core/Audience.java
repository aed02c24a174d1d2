package dev.chromecdp.core;

/** Who may be calling. Each takes in those before it. */
public enum Audience {
  /** The user, at a shell or through a script. */
  PERSON,
  /** An assistant that the user has started on this machine, as over MCP's stdio. */
  LOCAL,
  /** A holder of a key, who may be elsewhere, as over MCP's HTTP. */
  ANYONE;

  public boolean includes(Audience caller) {
    return compareTo(caller) >= 0;
  }
}
