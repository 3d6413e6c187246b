package io.hivefn.conformance.suite;

import io.hivefn.conformance.support.Setup;
import io.hivefn.testkit.Engine;
import org.junit.jupiter.api.Tag;

/** A short suite on the oldest Spark that has native calls. */
@Tag("engines")
class Spark33IT extends Session
    implements NativeSparkCases, TableCases, TemporalCases, WindowCases {
  @Override
  Setup launch() {
    return new Setup(Engine.SPARK_3_3, "spark33");
  }
}
