package io.hivefn.conformance.suite;

import io.hivefn.conformance.support.EngineKind;
import io.hivefn.conformance.support.Launch;
import org.junit.jupiter.api.Tag;

/** The suite on Hive 1.1. */
@Tag("engines")
class Hive11IT extends Conformance {
  @Override
  Launch launch() {
    return new Launch(EngineKind.HIVE11, "hive11").flags("-Duser.timezone=Asia/Shanghai");
  }
}
