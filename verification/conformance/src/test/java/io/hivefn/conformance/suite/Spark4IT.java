package io.hivefn.conformance.suite;

import io.hivefn.conformance.support.EngineKind;
import io.hivefn.conformance.support.Launch;
import org.junit.jupiter.api.Tag;

/** The suite on Spark 4. */
@Tag("engines")
class Spark4IT extends Conformance {
  @Override
  Launch launch() {
    return new Launch(EngineKind.SPARK4, "spark4").flags("-Duser.timezone=America/New_York");
  }
}
