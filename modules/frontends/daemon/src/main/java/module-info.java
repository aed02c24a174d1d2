/** The process that keeps browsers connected between commands, and the protocol that reaches it. */
module dev.chromecdp.daemon {
  requires transitive dev.chromecdp.verbs;

  exports dev.chromecdp.daemon;
  exports dev.chromecdp.daemon.protocol;

  provides dev.chromecdp.verbs.Verb with
      dev.chromecdp.daemon.verbs.DaemonStart,
      dev.chromecdp.daemon.verbs.DaemonStatus,
      dev.chromecdp.daemon.verbs.DaemonStop;
}
