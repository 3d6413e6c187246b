package io.hivefn.conformance.suite;

import io.hivefn.conformance.support.EngineKind;
import io.hivefn.conformance.support.Launch;
import org.junit.jupiter.api.Tag;

/** The suite on Hive 3.1. */
@Tag("engines")
class Hive31IT extends Conformance {
  @Override
  Launch launch() {
    return new Launch(EngineKind.HIVE31, "hive31").flags("-Duser.timezone=Asia/Shanghai");
  }
}
