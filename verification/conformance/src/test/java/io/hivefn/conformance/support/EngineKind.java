package io.hivefn.conformance.support;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The supported engines. */
public enum EngineKind {
  HIVE11("jdbc", "1.1"),
  HIVE21("jdbc", "2.1"),
  HIVE23("jdbc", "2.3"),
  HIVE31("jdbc", "3.1"),
  HIVE40("embedded", "4.0"),
  HIVE41("driver", "4.1"),
  HIVE42("driver", "4.2"),
  SPARK33("spark", "spark"),
  SPARK35("spark", "spark"),
  SPARK4("spark", "spark");

  final String backend;

  /** As the processor's list of built-in names calls it. */
  public final String version;

  EngineKind(String backend, String version) {
    this.backend = backend;
    this.version = version;
  }

  public boolean isSpark() {
    return backend.equals("spark");
  }

  /** False where every call runs in row mode. */
  public boolean hasNativeCalls() {
    return isHiveFrom(HIVE31);
  }

  public boolean isHiveFrom(EngineKind first) {
    return !isSpark() && compareTo(first) >= 0;
  }

  boolean usesMapReduce() {
    return backend.equals("jdbc");
  }

  /** The program that can run it. The test is skipped if there is none. */
  public Path java() {
    if (this != HIVE42) {
      return Path.of(System.getProperty("java.home"), "bin/java");
    }
    assumeTrue(Project.jdk(21).isPresent(), "Hive 4.2 needs a JDK 21 or newer; set JAVA21_HOME");
    return Project.jdk(21).orElseThrow().resolve("bin/java");
  }

  /** With Log4j 2 as the one logging back end. Tez needs one class of reload4j, so it goes last. */
  public List<Path> classPath() {
    return Project.classPathOf(
            this == HIVE40
                ? "testkit/cli"
                : "verification/engines/" + name().toLowerCase(Locale.ROOT))
        .stream()
        .filter(
            jar ->
                !jar.getFileName()
                    .toString()
                    .matches("(slf4j-log4j12|slf4j-reload4j|log4j-1\\.2\\.\\d+|logback-).*"))
        .sorted(Comparator.comparing(jar -> jar.getFileName().toString().startsWith("reload4j")))
        .toList();
  }

  Map<String, String> settings() {
    if (isSpark()) {
      return Map.of(
          "spark.master",
          "local[2]",
          "spark.ui.enabled",
          "false",
          "spark.sql.ansi.enabled",
          "false",
          "spark.driver.host",
          "127.0.0.1",
          "spark.driver.bindAddress",
          "127.0.0.1",
          "spark.sql.codegen.fallback",
          "false",
          "spark.sql.codegen.factoryMode",
          "CODEGEN_ONLY",
          "spark.sql.shuffle.partitions",
          "2",
          "spark.hadoop.javax.jdo.option.ConnectionURL",
          "jdbc:derby:memory:metastore;create=true");
    }
    if (usesMapReduce()) {
      return Map.of(
          "hive.execution.engine",
          "mr",
          "hive.query.reexecution.strategies",
          "overlay",
          "mapreduce.framework.name",
          "local",
          "mapreduce.jobtracker.staging.root.dir",
          "${hadoop.tmp.dir}/staging",
          "mapreduce.task.io.sort.mb",
          "16",
          "hive.exec.submitviachild",
          "false",
          "hive.exec.submit.local.task.via.child",
          "false",
          "hive.exec.counters.pull.interval",
          "20",
          "hive.vectorized.execution.enabled",
          "true");
    }
    // Or every table becomes an external one, which the results cache passes by.
    return Map.of("metastore.metadata.transformer.class", " ");
  }
}
