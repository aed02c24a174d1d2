package dev.chromecdp.mcp.keys;

/** What a key lets its holder do. Each takes in those before it. */
public enum Scope {
  READ,
  WRITE,
  ADMIN
}
