/** Decides what may be done where. It knows no browser. */
module dev.chromecdp.policy {
  requires transitive dev.chromecdp.core;

  exports dev.chromecdp.policy;
}
