package io.hivefn.conformance.suite;

import io.hivefn.conformance.support.Setup;
import io.hivefn.testkit.Engine;
import org.junit.jupiter.api.Tag;

/** The suite on Hive 2.1. */
@Tag("engines")
class Hive21IT extends Conformance {
  @Override
  Setup launch() {
    return new Setup(Engine.HIVE_2_1, "hive21").flags("-Duser.timezone=Asia/Shanghai");
  }
}
