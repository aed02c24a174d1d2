/** The page engine: locators, refs, snapshots, readiness and input. */
module dev.chromecdp.addressing {
  requires transitive dev.chromecdp.targeting;

  exports dev.chromecdp.addressing;
}
