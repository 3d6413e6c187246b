package io.hivefn.conformance.build;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.conformance.support.Command;
import io.hivefn.conformance.support.Project;
import io.hivefn.conformance.support.Setup;
import io.hivefn.conformance.support.UserJar;
import io.hivefn.testkit.Engine;
import io.hivefn.testkit.session.ClassPaths;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's Spark application, through spark-submit on a Spark without Hive. */
@Tag("engines")
class SparkApplicationIT {
  @Test
  void runs(@TempDir Path folder) throws Exception {
    List<Path> spark =
        ClassPaths.of(Engine.SPARK_3_5).stream()
            .filter(jar -> !jar.getFileName().toString().matches(Setup.HIVES_JARS))
            .toList();
    List<Path> toCompile = new ArrayList<>(UserJar.compileClassPath());
    toCompile.addAll(spark);
    Path jar =
        UserJar.compile(
            folder.resolve("reviews.jar"),
            Project.ROOT.resolve("examples/spark/src/main/java/com/example/reviews/Reviews.java"),
            toCompile);
    List<String> command =
        Command.java(Engine.SPARK_3_5, spark, "org.apache.spark.deploy.SparkSubmit");
    for (String setting :
        List.of(
            "ui.enabled=false",
            "driver.host=127.0.0.1",
            "driver.bindAddress=127.0.0.1",
            "sql.warehouse.dir=" + folder)) {
      command.addAll(List.of("--conf", "spark." + setting));
    }
    command.addAll(
        List.of("--master", "local", "--class", "com.example.reviews.Reviews", jar.toString()));
    assertThat(Command.run(command).succeeded().out().lines()).contains("cheap 50", "fast 100");
  }
}
