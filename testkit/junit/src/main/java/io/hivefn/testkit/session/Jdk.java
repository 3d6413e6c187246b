package io.hivefn.testkit.session;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import io.hivefn.testkit.Engine;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An installed JDK. */
public final class Jdk {
  /** The second is the form that GitHub's runners use. */
  private static final Pattern VARIABLE = Pattern.compile("JAVA\\d+_HOME|JAVA_HOME_\\d+_\\w+");

  private static final String[] HIVE_4_0_OPENS = {
    "java.net", "java.util", "java.util.concurrent.atomic"
  };

  private static final String[] FURTHER_OPENS = {
    "java.io",
    "java.lang",
    "java.lang.invoke",
    "java.lang.reflect",
    "java.nio",
    "java.time",
    "java.util.concurrent",
    "java.util.regex",
    "sun.nio.ch",
    "sun.nio.cs",
    "sun.util.calendar"
  };

  public final Path home;

  /** 0 if the folder holds no JDK. */
  public final int version;

  private Jdk(Path home) {
    this.home = home;
    Path release = home.resolve("release");
    try {
      Matcher found =
          Pattern.compile("JAVA_VERSION=\"(?:1\\.)?(\\d+)")
              .matcher(Files.exists(release) ? new String(Files.readAllBytes(release), UTF_8) : "");
      version = found.find() && Files.isExecutable(java()) ? Integer.parseInt(found.group(1)) : 0;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Path java() {
    return home.resolve("bin").resolve("java");
  }

  /** One that runs an engine: this JVM's, one that a variable names, or the newest beside this. */
  public static Optional<Jdk> of(Engine engine) {
    Path current = Paths.get(System.getProperty("java.home"));
    if (engine == Engine.HIVE_4_0) {
      return Optional.of(new Jdk(current));
    }
    Stream<Path> named =
        new TreeMap<>(System.getenv())
            .entrySet().stream()
                .filter(variable -> VARIABLE.matcher(variable.getKey()).matches())
                .map(variable -> Paths.get(variable.getValue()));
    return Stream.concat(
            Stream.concat(Stream.of(current), named).map(Jdk::new),
            beside(current).map(Jdk::new).sorted(Comparator.comparing(jdk -> -jdk.version)))
        .filter(jdk -> jdk.version >= oldestFor(engine) && jdk.version <= newestFor(engine))
        .findFirst();
  }

  /** Says what to do if there is none. */
  static String adviceFor(Engine engine) {
    int oldest = oldestFor(engine);
    int newest = newestFor(engine);
    return "needs a JDK "
        + (oldest == newest ? "" + oldest : "from " + oldest + " to " + newest)
        + ", and none was found. Install one, and name its folder in the variable JAVA"
        + oldest
        + "_HOME";
  }

  private static int oldestFor(Engine engine) {
    return engine == Engine.HIVE_4_2 ? 21 : 17;
  }

  /** Before 3.4.3, Hadoop calls a method that later JDKs refuse. */
  private static int newestFor(Engine engine) {
    return engine == Engine.HIVE_4_2 || engine == Engine.SPARK_4
        ? 25
        : engine == Engine.SPARK_3_3 ? 17 : 21;
  }

  /** On macOS, each JDK's folder holds Contents/Home. */
  private static Stream<Path> beside(Path home) {
    String inner = home.endsWith("Contents/Home") ? "Contents/Home" : "";
    File[] folders = home.resolve(inner.isEmpty() ? ".." : "../../..").toFile().listFiles();
    return Arrays.stream(folders == null ? new File[0] : folders)
        .sorted()
        .map(folder -> folder.toPath().resolve(inner).normalize());
  }

  /** The flags that an engine needs. Hive 4.0 gets only those that its users give it themselves. */
  public static List<String> opensFor(Engine engine) {
    List<String> packages = new ArrayList<>(Arrays.asList(HIVE_4_0_OPENS));
    if (engine != Engine.HIVE_4_0) {
      packages.addAll(Arrays.asList(FURTHER_OPENS));
    }
    return packages.stream()
        .map(name -> "--add-opens=java.base/" + name + "=ALL-UNNAMED")
        .collect(toList());
  }
}
