package dev.chromecdp.tests;

import dev.chromecdp.testkit.VerbSuite;
import dev.chromecdp.verbs.pipeline.Registry;

class EveryVerbTest extends VerbSuite {
  @Override
  protected boolean covers(Registry.Entry verb) {
    return true;
  }
}
