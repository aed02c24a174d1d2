package dev.chromecdp.mcp.keys;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.chromecdp.core.settings.Values;

/** What a key lets its holder do. Each takes in those before it. */
public enum Scope {
  /** It allows nothing by itself, and holds the key to a browser without windows. */
  @JsonProperty("headless-only")
  HEADLESS_ONLY,
  READ,
  WRITE,
  ADMIN;

  /** As it is typed. */
  @Override
  public String toString() {
    return Values.spelling(this);
  }
}
