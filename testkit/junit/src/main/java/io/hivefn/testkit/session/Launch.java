package io.hivefn.testkit.session;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.hivefn.testkit.Engine;
import io.hivefn.testkit.Folders;
import io.hivefn.testkit.backend.EngineMain;
import io.hivefn.testkit.backend.UrlLoaderLauncher;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How to start an engine. A failure to start is an {@link EngineException}. */
public final class Launch {
  private static final String KRYO_PATCH =
      "org/apache/hadoop/hive/ql/exec/SerializationUtilities$ArrayListSubListSerializer.class";

  /** Standard output carries the answers, so the JVM's own messages must not go there. */
  private static final String[] FLAGS = {
    "-XX:+DisplayVMOutputToStderr",
    "-Xlog:disable",
    "-Xlog:all=warning:stderr",
    "-XX:-UsePerfData",
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-Dfile.encoding=UTF-8"
  };

  private final Engine engine;
  private final Path log;
  private final Map<String, String> settings = new HashMap<>();
  private final Map<String, String> environment = new HashMap<>();
  private final List<String> flags = new ArrayList<>();
  private Consumer<List<Path>> classPathChange = classPath -> {};
  private boolean hasTestsClassPath;
  private @Nullable Path currentFolder;

  /** The log is written anew. */
  public Launch(Engine engine, Path log) {
    this.engine = engine;
    this.log = log.toAbsolutePath();
  }

  /** One of the engine's settings. */
  public Launch set(String key, String value) {
    settings.put(key, value);
    return this;
  }

  /** A variable for the engine's own JVM. */
  public Launch export(String variable, String value) {
    environment.put(variable, value);
    return this;
  }

  /** Flags for the engine's own JVM, which win over the kit's. */
  public Launch flags(String... more) {
    Collections.addAll(flags, more);
    return this;
  }

  /** Changes the class path of the engine's own JVM. */
  public Launch classPath(Consumer<List<Path>> change) {
    classPathChange = classPathChange.andThen(change);
    return this;
  }

  /** Gives the engine's own JVM the classes and libraries that this one has. */
  public Launch withTestsClassPath() {
    hasTestsClassPath = true;
    return this;
  }

  /** Where relative paths start for the engine's own JVM. */
  public Launch from(Path folder) {
    currentFolder = folder;
    return this;
  }

  /** Starts Hive 4.0 in this JVM, which can happen only once, and any other engine in its own. */
  public Session start() throws IOException {
    return start(engine == Engine.HIVE_4_0);
  }

  /** Starts the engine in a JVM of its own. */
  public Session startApart() throws IOException {
    return start(false);
  }

  private Session start(boolean isEmbedded) throws IOException {
    Files.createDirectories(requireNonNull(log.getParent()));
    Files.write(log, new byte[0]);
    Path folder = Files.createTempDirectory("hivefn").toAbsolutePath();
    try {
      Channel channel =
          isEmbedded
              ? new EmbeddedChannel(folder, log, settings)
              : new ProcessChannel(engine, process(folder).start(), log, settings);
      return new Session(engine, channel, folder);
    } catch (IOException | RuntimeException e) {
      Folders.delete(folder);
      throw e;
    }
  }

  private ProcessBuilder process(Path folder) throws IOException {
    Jdk jdk =
        Jdk.of(engine)
            .orElseThrow(() -> EngineException.of(engine, Jdk.adviceFor(engine), log, null));
    // After a task, Tez deletes from its directory any file that is named like an added one.
    Path directory = Files.createDirectory(folder.resolve("run"));
    List<String> command = new ArrayList<>(Collections.singletonList(jdk.java().toString()));
    command.addAll(Jdk.opensFor(engine));
    Collections.addAll(command, FLAGS);
    Collections.addAll(
        command,
        "-Djava.io.tmpdir=" + folder,
        "-Duser.home=" + folder,
        "-Dderby.stream.error.file=" + folder.resolve("derby.log"),
        "-Duser.timezone=" + ZoneId.systemDefault(),
        "-Dhivefn.log.level=" + System.getProperty("hivefn.log.level", "warn"));
    command.addAll(flags);
    Arrays.stream(System.getenv().getOrDefault("HIVEFN_JAVA_OPTS", "").split("\\s+", 0))
        .filter(flag -> !flag.isEmpty())
        .forEach(command::add);
    Collections.addAll(
        command,
        "-cp",
        classPath(folder).stream().map(Path::toString).collect(joining(File.pathSeparator)),
        (engine.usesMapReduce() ? UrlLoaderLauncher.class : EngineMain.class).getName(),
        engine.name(),
        folder.toString(),
        log.toString(),
        (currentFolder == null ? directory : currentFolder).toString());
    ProcessBuilder process =
        new ProcessBuilder(command)
            .directory(directory.toFile())
            .redirectError(ProcessBuilder.Redirect.appendTo(log.toFile()));
    // Or it would take up the settings of an installation on this machine.
    process.environment().keySet().removeIf(name -> name.matches("(HIVE|SPARK)_(HOME|CONF_DIR)"));
    process.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
    process.environment().putAll(environment);
    return process;
  }

  private List<Path> classPath(Path folder) throws IOException {
    List<Path> jars;
    try {
      jars = new ArrayList<>(ClassPaths.of(engine));
    } catch (IOException e) {
      throw EngineException.of(engine, "could not be fetched: " + e.getMessage(), log, e);
    }
    if (hasTestsClassPath) {
      jars.addAll(ClassPaths.ofTestsBeside(jars));
    }
    jars.add(ClassPaths.ofKit());
    classPathChange.accept(jars);
    String logging = engine == Engine.HIVE_1_1 ? "log4j.properties" : "log4j2.properties";
    copy(logging, folder.resolve(logging));
    if (engine.usesMapReduce() && engine != Engine.HIVE_1_1) {
      copy("patch/" + KRYO_PATCH, folder.resolve(KRYO_PATCH));
    }
    jars.add(0, folder);
    return jars;
  }

  private static void copy(String resource, Path target) throws IOException {
    Files.createDirectories(requireNonNull(target.getParent()));
    try (InputStream content = requireNonNull(Launch.class.getResourceAsStream(resource))) {
      Files.copy(content, target);
    }
  }
}
