package io.hivefn.conformance.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hivefn.conformance.support.EngineKind;
import io.hivefn.conformance.support.Hdfs;
import io.hivefn.conformance.support.Launch;
import io.hivefn.conformance.support.Project;
import io.hivefn.conformance.support.YarnMain;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;

/** Hive 4.1 with Tez's master and tasks in YARN containers. */
class TezOnYarnIT extends ClusterSession {
  private Process yarn;

  @Override
  Launch launch() throws IOException {
    hdfs = new Hdfs();
    String javaHome = System.getProperty("java.home");
    List<String> command =
        new ArrayList<>(
            List.of(
                javaHome + "/bin/java",
                "-XX:TieredStopAtLevel=1",
                "--add-opens=java.base/java.lang=ALL-UNNAMED",
                "-cp"));
    command.addAll(
        List.of(
            Project.TARGET.resolve("test-classes")
                + File.pathSeparator
                + Project.joined(Project.classPathOf("engines/yarn")),
            YarnMain.class.getName(),
            hdfs.address()));
    ProcessBuilder process =
        new ProcessBuilder(command).redirectError(Project.TARGET.resolve("yarn.log").toFile());
    process.environment().put("JAVA_HOME", javaHome);
    yarn = process.start();
    BufferedReader addresses = yarn.inputReader(UTF_8);
    String flags =
        "-Xmx400m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 " + String.join(" ", Launch.OPENS);
    return new Launch(EngineKind.HIVE41, "tez-on-yarn")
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
            Project.joined(EngineKind.HIVE41.classPath()))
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
}
