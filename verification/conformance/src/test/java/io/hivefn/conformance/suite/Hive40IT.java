package io.hivefn.conformance.suite;

import io.hivefn.conformance.support.EngineKind;
import io.hivefn.conformance.support.Launch;

/** The suite on Hive 4.0, the default engine. */
class Hive40IT extends Conformance implements ServerCases {
  @Override
  Launch launch() {
    return new Launch(EngineKind.HIVE40, "hive40").flags("-Duser.timezone=Asia/Shanghai");
  }
}
