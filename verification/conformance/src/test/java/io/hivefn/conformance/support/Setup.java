package io.hivefn.conformance.support;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hivefn.conformance.runner.SparkProbe;
import io.hivefn.testkit.Engine;
import io.hivefn.testkit.session.ClassPaths;
import io.hivefn.testkit.session.Jdk;
import io.hivefn.testkit.session.Launch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Has the test kit start an engine in a JVM of its own, without any function's jar. */
public final class Setup {
  /** Those that a Spark without Hive support lacks. */
  public static final String HIVES_JARS = "(spark-)?hive[-_](?!storage-api).*";

  private final Engine kind;
  private final Path log;
  private final Launch launch;

  /** The name is that of the log in {@code target/engine-logs}. */
  public Setup(Engine kind, String name) {
    this.kind = kind;
    log = Project.TARGET.resolve("engine-logs/" + name + ".log");
    launch =
        new Launch(kind, log)
            .flags("-Xmx1500m")
            .classPath(jars -> jars.add(Project.TARGET.resolve("test-classes")));
    if (kind.isSpark()) {
      set("spark.sql.ansi.enabled", "false");
      set("spark.sql.codegen.fallback", "false");
      set("spark.sql.codegen.factoryMode", "CODEGEN_ONLY");
    } else if (kind.usesMapReduce()) {
      set("hive.vectorized.execution.enabled", "true");
    } else {
      // Or every table becomes an external one, which the results cache passes by.
      set("metastore.metadata.transformer.class", " ");
    }
  }

  /** The JDK that can run an engine. The test is skipped if there is none. */
  public static Jdk jdkOf(Engine engine) {
    assumeTrue(Jdk.of(engine).isPresent(), "There is no JDK for " + engine);
    return Jdk.of(engine).orElseThrow();
  }

  public Setup set(String key, String value) {
    launch.set(key, value);
    return this;
  }

  public Setup export(String variable, String value) {
    launch.export(variable, value);
    return this;
  }

  public Setup flags(String... more) {
    launch.flags(more);
    return this;
  }

  /** Puts a jar where the engine's own are. */
  public Setup install(Path jar) {
    launch.classPath(jars -> jars.add(jar));
    return this;
  }

  /** Puts classes in the place of the engine's own. */
  public Setup patch(Path jar) {
    launch.classPath(jars -> jars.add(0, jar));
    return this;
  }

  /** Leaves Hive's jars off a Spark's class path. */
  public Setup withoutHive() {
    launch.classPath(jars -> jars.removeIf(jar -> jar.toFile().getName().matches(HIVES_JARS)));
    return set("spark.sql.catalogImplementation", "in-memory")
        .set("spark.sql.artifact.isolation.enabled", "true");
  }

  /** Gives a Spark executors in JVMs of their own, and the installation that they start from. */
  public Setup withExecutors(int count, Path home) throws IOException {
    Files.createFile(home.resolve("RELEASE"));
    Files.createDirectory(home.resolve("jars"));
    List<Path> jars = new ArrayList<>(ClassPaths.of(kind));
    jars.add(Project.TARGET.resolve("test-classes"));
    return export("SPARK_HOME", home.toString())
        .export("SPARK_DIST_CLASSPATH", Project.joined(jars))
        .export("SPARK_SCALA_VERSION", kind == Engine.SPARK_4 ? "2.13" : "2.12")
        .export("SPARK_LOCAL_HOSTNAME", "127.0.0.1")
        .set("spark.master", "local-cluster[" + count + ",1,1024]")
        .set("spark.executor.extraJavaOptions", "-XX:TieredStopAtLevel=1 -Dfile.encoding=UTF-8");
  }

  public RunningEngine start() throws IOException {
    jdkOf(kind);
    RunningEngine engine = new RunningEngine(launch.startApart(), log);
    if (kind.isSpark()) {
      engine.ask(SparkProbe.startCounting());
    }
    return engine;
  }
}
