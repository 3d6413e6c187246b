package io.hivefn.conformance.suite;

import io.hivefn.conformance.support.EngineKind;
import io.hivefn.conformance.support.Launch;
import org.junit.jupiter.api.Tag;

/** The suite on Hive 4.1. */
@Tag("engines")
class Hive41IT extends Conformance {
  @Override
  Launch launch() {
    return new Launch(EngineKind.HIVE41, "hive41").flags("-Duser.timezone=America/New_York");
  }
}
