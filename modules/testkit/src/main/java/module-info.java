/** What the tests of a plugin stand on: a real Chromium, a site, and the suite for every verb. */
open module dev.chromecdp.testkit {
  requires transitive dev.chromecdp.verbs;
  requires transitive jdk.httpserver;
  requires transitive org.junit.jupiter.api;

  exports dev.chromecdp.testkit;
}
