package dev.chromecdp.plugin.outcomes;

/** What an assertion comes to. */
enum Verdict {
  PASS,
  FAIL,
  INCONCLUSIVE
}
