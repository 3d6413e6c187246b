package io.hivefn.conformance.suite;

import io.hivefn.conformance.support.EngineKind;
import io.hivefn.conformance.support.Launch;
import org.junit.jupiter.api.Tag;

/** The suite on Hive 2.3. */
@Tag("engines")
class Hive23IT extends Conformance {
  @Override
  Launch launch() {
    return new Launch(EngineKind.HIVE23, "hive23").flags("-Duser.timezone=America/New_York");
  }
}
