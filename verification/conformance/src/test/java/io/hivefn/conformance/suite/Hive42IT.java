package io.hivefn.conformance.suite;

import io.hivefn.conformance.support.Setup;
import io.hivefn.testkit.Engine;
import org.junit.jupiter.api.Tag;

/** The suite on Hive 4.2. */
@Tag("engines")
class Hive42IT extends Conformance {
  @Override
  Setup launch() {
    return new Setup(Engine.HIVE_4_2, "hive42").flags("-Duser.timezone=Asia/Shanghai");
  }
}
