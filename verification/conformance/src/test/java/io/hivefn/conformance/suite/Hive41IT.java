package io.hivefn.conformance.suite;

import io.hivefn.conformance.support.Setup;
import io.hivefn.testkit.Engine;
import org.junit.jupiter.api.Tag;

/** The suite on Hive 4.1. */
@Tag("engines")
class Hive41IT extends Conformance {
  @Override
  Setup launch() {
    return new Setup(Engine.HIVE_4_1, "hive41").flags("-Duser.timezone=America/New_York");
  }
}
