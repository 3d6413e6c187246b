package io.hivefn.conformance.suite;

import io.hivefn.conformance.support.EngineKind;
import io.hivefn.conformance.support.Launch;
import org.junit.jupiter.api.Tag;

/** The suite on Hive 2.1. */
@Tag("engines")
class Hive21IT extends Conformance {
  @Override
  Launch launch() {
    return new Launch(EngineKind.HIVE21, "hive21").flags("-Duser.timezone=Asia/Shanghai");
  }
}
