/** Tabs and what is in them: frames, dialogs, navigation, and which tab a command means. */
module dev.chromecdp.targeting {
  requires transitive dev.chromecdp.transport;

  exports dev.chromecdp.targeting;

  uses dev.chromecdp.targeting.AttachListener;
}
