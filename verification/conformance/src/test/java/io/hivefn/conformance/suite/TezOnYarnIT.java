package io.hivefn.conformance.suite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.conformance.support.ClusterJars;
import io.hivefn.conformance.support.Command;
import io.hivefn.conformance.support.Hdfs;
import io.hivefn.conformance.support.Project;
import io.hivefn.conformance.support.Setup;
import io.hivefn.conformance.support.YarnMain;
import io.hivefn.testkit.Engine;
import io.hivefn.testkit.session.ClassPaths;
import io.hivefn.testkit.session.Jdk;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

/** Hive 4.1 with Tez's master and tasks in YARN containers. */
class TezOnYarnIT extends ClusterSession {
  private Process yarn;

  @Override
  Setup launch() throws IOException {
    hdfs = new Hdfs();
    String javaHome = Setup.jdkOf(Engine.HIVE_4_1).home.toString();
    List<Path> classPath = new ArrayList<>(ClusterJars.ofYarn());
    classPath.add(Project.TARGET.resolve("test-classes"));
    List<String> command =
        Command.java(Engine.HIVE_4_1, classPath, YarnMain.class.getName(), hdfs.address());
    ProcessBuilder process =
        new ProcessBuilder(command).redirectError(Project.TARGET.resolve("yarn.log").toFile());
    process.environment().put("JAVA_HOME", javaHome);
    yarn = process.start();
    BufferedReader addresses = yarn.inputReader(UTF_8);
    String flags =
        "-Xmx400m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 "
            + String.join(" ", Jdk.opensFor(Engine.HIVE_4_1));
    return new Setup(Engine.HIVE_4_1, "tez-on-yarn")
        .export("JAVA_HOME", javaHome)
        .set("yarn.resourcemanager.address", addresses.readLine())
        .set("yarn.resourcemanager.scheduler.address", addresses.readLine())
        .set("fs.defaultFS", hdfs.address())
        .set("dfs.replication", "1")
        .set("hive.metastore.warehouse.dir", hdfs.address() + "/warehouse")
        .set("tez.local.mode", "false")
        .set("tez.local.mode.without.network", "false")
        .set(
            "tez.cluster.additional.classpath.prefix",
            ClassPaths.ofKit()
                + File.pathSeparator
                + Project.joined(ClassPaths.of(Engine.HIVE_4_1)))
        .set("tez.am.resource.memory.mb", "512")
        .set("hive.tez.container.size", "512")
        .set("tez.am.launch.cmd-opts", flags)
        .set("hive.tez.java.opts", flags)
        .set("tez.am.launch.cluster-default.cmd-opts", "-server")
        .set("tez.task.launch.cluster-default.cmd-opts", "-server");
  }

  @Override
  @AfterAll
  void stopEngine() throws IOException {
    try {
      super.stopEngine();
    } finally {
      yarn.getOutputStream().close();
      yarn.onExit().completeOnTimeout(yarn, 30, TimeUnit.SECONDS).join().destroyForcibly();
    }
  }

  /** Tez's master prunes the partitions, and so calls the function itself. */
  @Test
  void theMasterFindsAnAddedFileInItsOwnFolder() throws IOException {
    Path list = engine().write("files/days.txt", "w1");
    engine()
        .run(
            "ADD FILE "
                + list
                + "; CREATE TABLE by_day (x int) PARTITIONED BY (day string); INSERT INTO by_day PARTITION (day='w1') VALUES (1); INSERT INTO by_day PARTITION (day='w2') VALUES (2)");
    String query =
        "SELECT DISTINCT d.x FROM by_day d JOIN thirty t ON CAST(is_added(d.day, 'days.txt') AS int) = t.x";
    engine().run("SET hive.auto.convert.join=false");
    assertThat(String.join("\n", engine().run("EXPLAIN " + query)))
        .contains("Dynamic Partitioning Event Operator");
    assertRows(query, "1");
    // The containers have their copies by now, and on a cluster they could not see this one.
    Files.writeString(list, "w2");
    assertRows(query, "1");
  }
}
