package io.hivefn.conformance.suite;

import io.hivefn.conformance.support.Setup;
import io.hivefn.testkit.Engine;
import org.junit.jupiter.api.Tag;

/** The suite on Hive 3.1. */
@Tag("engines")
class Hive31IT extends Conformance {
  @Override
  Setup launch() {
    return new Setup(Engine.HIVE_3_1, "hive31").flags("-Duser.timezone=Asia/Shanghai");
  }
}
