package io.hivefn.conformance.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.hivefn.testkit.Engine;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Where the build has put things. */
public final class Project {
  public static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();
  public static final Path TARGET = ROOT.resolve("verification/conformance/target");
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

  /** As the processor's lists of built-in names and reserved words call an engine. */
  public static String nameInLists(Engine engine) {
    return engine.isSpark() ? "spark" : engine.version();
  }
}
