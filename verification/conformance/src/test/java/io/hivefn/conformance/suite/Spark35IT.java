package io.hivefn.conformance.suite;

import io.hivefn.conformance.support.Setup;
import io.hivefn.testkit.Engine;
import org.junit.jupiter.api.Tag;

/** The suite on Spark 3.5. */
@Tag("engines")
class Spark35IT extends Conformance implements NativeSparkCases, ServerCases {
  @Override
  Setup launch() {
    return new Setup(Engine.SPARK_3_5, "spark35").flags("-Duser.timezone=Asia/Shanghai");
  }
}
