package io.hivefn.conformance.suite;

import io.hivefn.conformance.support.Setup;
import io.hivefn.testkit.Engine;
import org.junit.jupiter.api.Tag;

/** The suite on Hive 1.1. */
@Tag("engines")
class Hive11IT extends Conformance {
  @Override
  Setup launch() {
    return new Setup(Engine.HIVE_1_1, "hive11").flags("-Duser.timezone=Asia/Shanghai");
  }
}
