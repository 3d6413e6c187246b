package io.hivefn.conformance.support;

import io.hivefn.conformance.runner.Runner;
import io.hivefn.conformance.runner.UrlLoaderLauncher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** How to start an engine in a JVM of its own, which has no function's jar on its class path. */
public final class Launch {
  public static final List<String> OPENS =
      Stream.of(
              "java.lang",
              "java.lang.invoke",
              "java.lang.reflect",
              "java.io",
              "java.net",
              "java.nio",
              "java.util",
              "java.util.concurrent",
              "java.util.concurrent.atomic",
              "java.util.regex",
              "java.time",
              "sun.nio.ch",
              "sun.nio.cs",
              "sun.util.calendar")
          .map(name -> "--add-opens=java.base/" + name + "=ALL-UNNAMED")
          .toList();

  /** Those that a Spark without Hive support lacks. */
  public static final String HIVES_JARS = "(spark-)?hive[-_](?!storage-api).*";

  private final EngineKind kind;
  private final String name;
  private final Map<String, String> settings;
  private final Map<String, String> environment =
      new HashMap<>(Map.of("SPARK_LOCAL_IP", "127.0.0.1"));
  private final List<String> flags =
      new ArrayList<>(
          List.of(
              "-Xmx1500m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Dfile.encoding=UTF-8"));
  private final List<Path> patches = new ArrayList<>();
  private final List<Path> libFolder = new ArrayList<>();
  private String unwanted = "";

  /** The name is that of the log in {@code target/engine-logs}. */
  public Launch(EngineKind kind, String name) {
    this.kind = kind;
    this.name = name;
    this.settings = new HashMap<>(kind.settings());
  }

  public Launch set(String key, String value) {
    settings.put(key, value);
    return this;
  }

  public Launch export(String variable, String value) {
    environment.put(variable, value);
    return this;
  }

  public Launch flags(String... more) {
    flags.addAll(List.of(more));
    return this;
  }

  /** Puts a jar where the engine's own are. */
  public Launch install(Path jar) {
    libFolder.add(jar);
    return this;
  }

  /** Leaves Hive's jars off a Spark's class path. */
  public Launch withoutHive() {
    unwanted = HIVES_JARS;
    return set("spark.sql.catalogImplementation", "in-memory");
  }

  /** Gives a Spark executors in JVMs of their own, and the installation that they start from. */
  public Launch withExecutors(int count, Path home) throws IOException {
    Files.createFile(home.resolve("RELEASE"));
    Path jars = Files.createDirectory(home.resolve("jars"));
    List<Path> classPath = kind.classPath();
    for (int i = 0; i < classPath.size(); i++) {
      Files.createSymbolicLink(
          jars.resolve(i + "-" + classPath.get(i).getFileName()), classPath.get(i));
    }
    return export("SPARK_HOME", home.toString())
        .export("SPARK_SCALA_VERSION", kind == EngineKind.SPARK4 ? "2.13" : "2.12")
        .export("SPARK_LOCAL_HOSTNAME", "127.0.0.1")
        .set("spark.master", "local-cluster[" + count + ",1,1024]")
        .set("spark.executor.extraJavaOptions", "-XX:TieredStopAtLevel=1 -Dfile.encoding=UTF-8");
  }

  /** Puts classes in the place of the engine's own. */
  public Launch patch(Path jar) {
    patches.add(jar);
    return this;
  }

  public Engine start() throws IOException {
    Path java = kind.java();
    Path folder = Files.createTempDirectory("engine");
    Path log =
        Files.createDirectories(Project.TARGET.resolve("engine-logs")).resolve(name + ".log");
    Files.write(log, new byte[0]);
    List<Path> classPath = new ArrayList<>(List.of(folder, Project.TARGET.resolve("test-classes")));
    if (kind == EngineKind.HIVE11) {
      flags.add("-Dengine.java.version=1.8.0"); // Its DataNucleus takes any later one for too old.
      flags.add("-Dlog4j.configuration=log4j-for-hive11.properties");
    } else if (kind.usesMapReduce()) {
      classPath.add(Project.ROOT.resolve("verification/engines/kryo-patch/target/classes"));
    }
    classPath.addAll(patches);
    classPath.addAll(kind.classPath());
    classPath.removeIf(jar -> jar.getFileName().toString().matches(unwanted));
    classPath.add(Project.KIT_CLASSES);
    classPath.addAll(libFolder);
    List<String> command = new ArrayList<>(List.of(java.toString()));
    // The default engine gets only what the test kit asks its users for.
    command.addAll(
        kind == EngineKind.HIVE40
            ? OPENS.stream()
                .filter(flag -> flag.matches(".*/java\\.(net|util|util.*atomic)=.*"))
                .toList()
            : OPENS);
    command.addAll(flags);
    command.addAll(
        List.of(
            "-Djava.io.tmpdir=" + folder,
            "-Duser.home=" + folder,
            "-Dengine.log=" + log,
            "-cp",
            Project.joined(classPath)));
    command.addAll(
        List.of(
            (kind.usesMapReduce() ? UrlLoaderLauncher.class : Runner.class).getName(),
            kind.backend));
    settings.forEach((key, value) -> command.add(key + "=" + value));
    ProcessBuilder process =
        new ProcessBuilder(command)
            .directory(Files.createDirectory(folder.resolve("cwd")).toFile())
            .redirectError(ProcessBuilder.Redirect.appendTo(log.toFile()));
    process.environment().putAll(environment);
    return new Engine(kind, process.start(), folder, log);
  }
}
