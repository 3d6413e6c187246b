package io.hivefn.conformance.suite;

import io.hivefn.conformance.support.Setup;
import io.hivefn.testkit.Engine;

/** The suite on Hive 4.0, the default engine. */
class Hive40IT extends Conformance implements ServerCases {
  @Override
  Setup launch() {
    return new Setup(Engine.HIVE_4_0, "hive40").flags("-Duser.timezone=Asia/Shanghai");
  }
}
