package io.hivefn.conformance.suite;

import io.hivefn.conformance.support.Setup;
import io.hivefn.testkit.Engine;
import org.junit.jupiter.api.Tag;

/** The suite on Hive 2.3. */
@Tag("engines")
class Hive23IT extends Conformance {
  @Override
  Setup launch() {
    return new Setup(Engine.HIVE_2_3, "hive23").flags("-Duser.timezone=America/New_York");
  }
}
