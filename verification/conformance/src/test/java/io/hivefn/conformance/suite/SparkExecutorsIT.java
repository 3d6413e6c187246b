package io.hivefn.conformance.suite;

import io.hivefn.conformance.support.Hdfs;
import io.hivefn.conformance.support.Setup;
import io.hivefn.testkit.Engine;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

/** Spark 3.5 with two executors in JVMs of their own. */
class SparkExecutorsIT extends ClusterSession {
  @TempDir static Path sparkHome;

  @Override
  Setup launch() throws IOException {
    hdfs = new Hdfs();
    return new Setup(Engine.SPARK_3_5, "spark-executors").withExecutors(2, sparkHome);
  }
}
