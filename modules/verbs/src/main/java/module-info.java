/** The plugin SPI, the registry of verbs, and the one pipeline that runs a command. */
module dev.chromecdp.verbs {
  requires transitive dev.chromecdp.capture;
  requires transitive dev.chromecdp.policy;
  requires transitive info.picocli;

  exports dev.chromecdp.verbs;
  exports dev.chromecdp.verbs.pipeline;

  opens dev.chromecdp.verbs to
      info.picocli,
      tools.jackson.databind;

  uses dev.chromecdp.verbs.CommandListener;
  uses dev.chromecdp.verbs.Verb;
}
