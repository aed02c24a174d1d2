package dev.chromecdp.tests;

import dev.chromecdp.testkit.VerbSuite;
import dev.chromecdp.verbs.pipeline.Registry;

class EveryVerbTest extends VerbSuite {
  EveryVerbTest() {
    variables.put("CHROME_CDP_SECRET_PIN", "an-example's-secret");
  }

  @Override
  protected boolean covers(Registry.Entry verb) {
    return true;
  }
}
