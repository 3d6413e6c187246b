package io.hivefn.conformance.suite;

import io.hivefn.conformance.support.Setup;
import io.hivefn.testkit.Engine;
import org.junit.jupiter.api.Tag;

/** The suite on Spark 4, with a heap that cannot hold the rows of a long table function. */
@Tag("engines")
class Spark4IT extends Conformance implements NativeSparkCases, Spark4OracleCases {
  @Override
  Setup launch() {
    return new Setup(Engine.SPARK_4, "spark4")
        .flags("-Xmx700m", "-Duser.timezone=America/New_York");
  }
}
