/** Tabs and what is in them: frames, dialogs, navigation, and which tab a command means. */
module dev.chromecdp.targeting {
  requires transitive dev.chromecdp.policy;
  requires transitive dev.chromecdp.transport;

  exports dev.chromecdp.targeting;
  exports dev.chromecdp.targeting.rights;

  opens dev.chromecdp.targeting.rights to
      tools.jackson.databind;

  uses dev.chromecdp.targeting.AttachListener;
}
