package io.hivefn.conformance.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Where the build has put things. */
public final class Project {
  public static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();
  public static final Path TARGET = ROOT.resolve("verification/conformance/target");
  public static final Path KIT_CLASSES = ROOT.resolve("testkit/junit/target/classes");
  public static final Path FIXTURES = TARGET.resolve("hivefn-conformance-0.3.0.jar");
  public static final Path LIBRARY = ours("functions");

  private Project() {}

  /** One of hivefn's own jars. */
  public static Path ours(String module) {
    return ROOT.resolve("testkit/cli/target/tools/hivefn-" + module + ".jar");
  }

  /** Someone else's jar that is kept off the tests' class path. */
  public static Path tool(String artifact) {
    return TARGET.resolve("tools/" + artifact + ".jar");
  }

  public static List<Path> classPathOf(String module) {
    return Arrays.stream(
            read(ROOT.resolve(module + "/target/classpath.txt")).trim().split(File.pathSeparator))
        .map(Path::of)
        .toList();
  }

  public static String joined(List<Path> classPath) {
    return classPath.stream().map(Path::toString).collect(joining(File.pathSeparator));
  }

  public static String read(Path file) {
    try {
      return new String(Files.readAllBytes(file), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The newest JDK of at least this version: JAVA21_HOME, or one installed beside this one. */
  public static Optional<Path> jdk(int version) {
    Path home = Path.of(System.getProperty("java.home"));
    try (Stream<Path> beside = Files.list(home.getParent())) {
      return Stream.concat(Stream.ofNullable(System.getenv("JAVA21_HOME")).map(Path::of), beside)
          .filter(jdk -> versionOf(jdk) >= version)
          .max(Comparator.comparing(Project::versionOf));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static int versionOf(Path jdk) {
    Path release = jdk.resolve("release");
    Matcher version =
        Pattern.compile("JAVA_VERSION=\"(\\d+)")
            .matcher(Files.exists(release) ? read(release) : "");
    return version.find() ? Integer.parseInt(version.group(1)) : 0;
  }
}
