package dev.chromecdp.policy;

/** A verb's policy class: what it does to a page. */
public enum Access {
  /** Handles tabs, or nothing in the browser, and touches no page's content. */
  META,
  /** Takes a tab to an address. The address is judged, not the page that it leaves. */
  NAVIGATE,
  /** Reads a page and leaves it as it is. */
  READ,
  /** May change a page. */
  ACT,
  /** Runs the caller's script in a page. It acts, and is refused wherever {@code eval} is. */
  SCRIPT
}
