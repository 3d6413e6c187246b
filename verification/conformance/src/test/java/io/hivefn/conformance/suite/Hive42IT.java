package io.hivefn.conformance.suite;

import io.hivefn.conformance.support.EngineKind;
import io.hivefn.conformance.support.Launch;
import org.junit.jupiter.api.Tag;

/** The suite on Hive 4.2. */
@Tag("engines")
class Hive42IT extends Conformance {
  @Override
  Launch launch() {
    return new Launch(EngineKind.HIVE42, "hive42").flags("-Duser.timezone=Asia/Shanghai");
  }
}
