package io.hivefn.conformance.suite;

import io.hivefn.conformance.support.EngineKind;
import io.hivefn.conformance.support.Launch;
import org.junit.jupiter.api.Tag;

/** The suite on Spark 3.5. */
@Tag("engines")
class Spark35IT extends Conformance implements NativeSparkCases, ServerCases {
  @Override
  Launch launch() {
    return new Launch(EngineKind.SPARK35, "spark35").flags("-Duser.timezone=Asia/Shanghai");
  }
}
