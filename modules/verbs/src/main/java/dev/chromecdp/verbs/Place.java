package dev.chromecdp.verbs;

/** The process in which a command runs. */
public enum Place {
  /** It needs the browser, so it runs in the daemon, which is started for it. */
  DAEMON,
  /** It needs no browser, so it runs wherever it was first read. */
  ANYWHERE,
  /** It runs in the caller's own process. */
  CALLER
}
