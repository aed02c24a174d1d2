/** The page engine: locators, refs, snapshots, readiness and input. */
module dev.chromecdp.addressing {
  requires transitive dev.chromecdp.targeting;

  exports dev.chromecdp.addressing;
  exports dev.chromecdp.addressing.input;
  exports dev.chromecdp.addressing.snapshot;

  opens dev.chromecdp.addressing to
      dev.chromecdp.core,
      tools.jackson.databind;

  provides dev.chromecdp.targeting.AttachListener with
      dev.chromecdp.addressing.Engine;
}
