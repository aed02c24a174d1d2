/** The plugin SPI, the registry of verbs, and the one pipeline that runs a command. */
module dev.chromecdp.verbs {
  requires transitive dev.chromecdp.capture;
  requires transitive dev.chromecdp.policy;
  requires transitive info.picocli;

  // A third-party plugin can use only those of the JDK's modules that were resolved at the start.
  requires java.net.http;
  requires java.sql;
  requires jdk.httpserver;
  requires jdk.unsupported;

  exports dev.chromecdp.verbs;
  exports dev.chromecdp.verbs.pipeline;
  exports dev.chromecdp.verbs.pool;

  opens dev.chromecdp.verbs.pool to
      info.picocli,
      tools.jackson.databind;
  opens dev.chromecdp.verbs to
      info.picocli,
      tools.jackson.databind;

  uses dev.chromecdp.verbs.CommandListener;
  uses dev.chromecdp.verbs.Verb;
}
