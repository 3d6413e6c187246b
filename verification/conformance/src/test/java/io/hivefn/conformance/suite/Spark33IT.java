package io.hivefn.conformance.suite;

import io.hivefn.conformance.support.EngineKind;
import io.hivefn.conformance.support.Launch;
import org.junit.jupiter.api.Tag;

/** A short suite on the oldest Spark that has native calls. */
@Tag("engines")
class Spark33IT extends Session implements NativeSparkCases, TableCases, TemporalCases {
  @Override
  Launch launch() {
    return new Launch(EngineKind.SPARK33, "spark33");
  }
}
