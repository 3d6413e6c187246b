package io.hivefn.conformance.suite;

import io.hivefn.conformance.support.Setup;
import io.hivefn.testkit.Engine;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;

/** The whole suite with its tasks in another JVM. There is one, since some cases count in it. */
@Tag("cluster")
class Spark4ExecutorIT extends Conformance implements NativeSparkCases {
  @TempDir static Path sparkHome;

  @Override
  Setup launch() throws IOException {
    return new Setup(Engine.SPARK_4, "spark4-executor")
        .withExecutors(1, sparkHome)
        // The cases expect the table "thirty" in one file.
        .set("spark.hadoop.mapreduce.input.fileinputformat.split.minsize", "100000");
  }
}
