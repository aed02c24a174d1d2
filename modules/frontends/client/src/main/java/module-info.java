/** The program's entry points: the client that the launcher falls back on, and the daemon's. */
module dev.chromecdp.client {
  requires transitive dev.chromecdp.daemon;

  exports dev.chromecdp.client;
}
