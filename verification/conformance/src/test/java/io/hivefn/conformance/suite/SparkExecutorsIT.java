package io.hivefn.conformance.suite;

import io.hivefn.conformance.support.EngineKind;
import io.hivefn.conformance.support.Hdfs;
import io.hivefn.conformance.support.Launch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;

/** Spark 3.5 with two executors in JVMs of their own. */
class SparkExecutorsIT extends ClusterSession {
  @TempDir static Path sparkHome;

  @Override
  Launch launch() throws IOException {
    hdfs = new Hdfs();
    // Workers start executors from an installation.
    Files.createFile(sparkHome.resolve("RELEASE"));
    Path jars = Files.createDirectory(sparkHome.resolve("jars"));
    List<Path> classPath = EngineKind.SPARK35.classPath();
    for (int i = 0; i < classPath.size(); i++) {
      Files.createSymbolicLink(
          jars.resolve(i + "-" + classPath.get(i).getFileName()), classPath.get(i));
    }
    return new Launch(EngineKind.SPARK35, "spark-executors")
        .export("SPARK_HOME", sparkHome.toString())
        .export("SPARK_SCALA_VERSION", "2.12")
        .export("SPARK_LOCAL_HOSTNAME", "127.0.0.1")
        .set("spark.master", "local-cluster[2,1,1024]")
        .set("spark.executor.extraJavaOptions", "-XX:TieredStopAtLevel=1");
  }
}
