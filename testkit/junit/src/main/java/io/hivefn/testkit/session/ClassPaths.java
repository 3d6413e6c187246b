package io.hivefn.testkit.session;

import static io.hivefn.testkit.session.MavenJars.ALONE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.hivefn.testkit.Engine;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URI;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Which jars each engine runs with. */
public final class ClassPaths {
  private static final String HIVE = "org.apache.hive:hive-";
  private static final String HADOOP = "org.apache.hadoop:hadoop-";

  private static final String[] NOT_FOR_HIVE = {
    // Not on Maven Central.
    "org.pentaho:*",
    "eigenbase:*",
    // Unused, and they come with version ranges.
    "io.grpc:*",
    "net.minidev:*",
    "org.glassfish:javax.el",
    "org.apache.hbase:*",
    // A second copy of Hadoop.
    HADOOP + "client-api",
    HADOOP + "client-runtime"
  };

  /** Log4j 2 is the one back end, but for Hive 1. */
  private static final Pattern OTHER_LOGGING =
      Pattern.compile("(slf4j-log4j12|slf4j-reload4j|log4j-1\\.2\\.\\d+|logback-).*");

  /** What would mix with another engine's own parts, or take over its logging. */
  private static final Pattern ENGINE_PART =
      Pattern.compile(
          "(hive|hadoop|tez|orc|parquet|calcite|avatica|datanucleus|derby|jersey|jetty|netty|websocket"
              + "|log4j|slf4j|reload4j|logback|javax|jakarta|jackson-jaxrs|atlas)[-.].*jar");

  private ClassPaths() {}

  /** An engine's own jars, which are fetched on first use. */
  public static List<Path> of(Engine engine) throws IOException {
    if (engine == Engine.HIVE_4_0) {
      Pattern own = embeddedHivesJars();
      return ofThisJvm().filter(jar -> matches(own, jar)).collect(toList());
    }
    boolean isHive1 = engine == Engine.HIVE_1_1;
    List<String> excluded =
        engine.isSpark() ? Collections.emptyList() : Arrays.asList(NOT_FOR_HIVE);
    return MavenJars.fetch(engine.toString(), Arrays.asList(artifactsOf(engine)), excluded).stream()
        .filter(jar -> !matches(OTHER_LOGGING, jar) || (isHive1 && nameOf(jar).contains("log4j12")))
        // Tez needs one class of it, and Log4j 2's bridge must supply the rest.
        .sorted(Comparator.comparing(jar -> nameOf(jar).startsWith("reload4j")))
        .collect(toList());
  }

  private static String[] artifactsOf(Engine engine) {
    switch (engine) {
      case HIVE_1_1:
        return onMapReduce("1.1.0", "2.10.2");
      case HIVE_2_1:
        return onMapReduce("2.1.1", "2.10.2");
      case HIVE_2_3:
        return onMapReduce("2.3.10", "2.10.2");
      case HIVE_3_1:
        return onMapReduce("3.1.3", "3.1.0");
      case HIVE_4_1:
        return onTez("4.1.0", "3.4.1");
      case HIVE_4_2:
        return onTez("4.2.0", "3.4.3");
      case SPARK_3_3:
        return new String[] {"org.apache.spark:spark-hive_2.12:3.3.4"};
      case SPARK_3_5:
        return new String[] {
          "org.apache.spark:spark-hive_2.12:3.5.10",
          // Maven would pick older ones, with which Spark's from_json fails and nothing is logged.
          "com.fasterxml.jackson.core:jackson-core:2.15.2",
          "org.slf4j:slf4j-api:2.0.7"
        };
      case SPARK_4:
        return new String[] {"org.apache.spark:spark-hive_2.13:4.3.0"};
      default:
        throw new IllegalArgumentException(engine + " comes with the kit");
    }
  }

  private static String[] onMapReduce(String hive, String hadoop) {
    return new String[] {
      HIVE + "exec:" + hive,
      HIVE + "metastore:" + hive,
      HIVE + "service:" + hive + ALONE,
      HADOOP + "client:" + hadoop,
      HADOOP + "hdfs:" + hadoop
    };
  }

  private static String[] onTez(String hive, String hadoop) {
    return new String[] {
      HIVE + "exec:" + hive,
      HIVE + "metastore:" + hive,
      "org.datanucleus:datanucleus-api-jdo:6.0.3",
      "org.datanucleus:datanucleus-rdbms:6.0.10",
      "org.datanucleus:javax.jdo:3.2.1",
      HADOOP + "client:" + hadoop,
      HADOOP + "hdfs:" + hadoop,
      "org.apache.tez:tez-dag:0.10.5",
      "org.apache.tez:tez-mapreduce:0.10.5",
      // For partition filters; the bundled metastore server does not declare it.
      "org.antlr:antlr4-runtime:4.9.3"
    };
  }

  /**
   * This JVM's classes and libraries, to stand behind an engine's jars. A library that the embedded
   * Hive brings may be the user's too, so it stays unless the engine has its own version.
   */
  static List<Path> ofTestsBeside(List<Path> engineJars) throws IOException {
    Pattern embedded = embeddedHivesJars();
    List<String> taken = engineJars.stream().map(ClassPaths::artifactOf).collect(toList());
    return ofThisJvm()
        .filter(entry -> !taken.contains(artifactOf(entry)))
        .filter(entry -> !(matches(ENGINE_PART, entry) && matches(embedded, entry)))
        .filter(entry -> !matches(OTHER_LOGGING, entry))
        .collect(toList());
  }

  /** The kit's own jar or folder. */
  public static Path ofKit() {
    return Paths.get(
        URI.create(Engine.class.getProtectionDomain().getCodeSource().getLocation().toString()));
  }

  /** By the list that the kit's build wrote, since the user's own libraries lie among them. */
  private static Pattern embeddedHivesJars() throws IOException {
    try (BufferedReader list =
        new BufferedReader(
            new InputStreamReader(
                requireNonNull(ClassPaths.class.getResourceAsStream("artifacts.txt")), UTF_8))) {
      String artifacts = list.readLine().replace(".jar", "").replace("./", "").replace(".", "\\.");
      return Pattern.compile("(?:" + artifacts + ")-v?\\d.*\\.jar");
    }
  }

  private static Stream<Path> ofThisJvm() {
    return Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, 0))
        .map(entry -> Paths.get(entry).toAbsolutePath());
  }

  private static String artifactOf(Path jar) {
    return nameOf(jar).replaceFirst("-v?\\d.*", "");
  }

  private static boolean matches(Pattern names, Path file) {
    return names.matcher(nameOf(file)).matches();
  }

  private static String nameOf(Path file) {
    return file.toFile().getName();
  }
}
