package io.hivefn.conformance.suite;

import io.hivefn.conformance.support.EngineKind;
import io.hivefn.conformance.support.Launch;
import io.hivefn.conformance.support.Project;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;

/** The whole suite with its tasks in another JVM. There is one, since some cases count in it. */
@Tag("cluster")
class Spark4ExecutorIT extends Conformance implements NativeSparkCases {
  @TempDir static Path sparkHome;

  @Override
  Launch launch() throws IOException {
    return new Launch(EngineKind.SPARK4, "spark4-executor")
        .withExecutors(1, sparkHome)
        // The cases expect the table "thirty" in one file.
        .set("spark.hadoop.mapreduce.input.fileinputformat.split.minsize", "100000")
        .set("spark.executor.extraClassPath", Project.TARGET.resolve("test-classes").toString());
  }
}
