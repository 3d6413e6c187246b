package io.hivefn.benchmarks;

import static java.util.stream.Collectors.joining;

import io.hivefn.testkit.Engine;
import io.hivefn.testkit.session.ClassPaths;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;

/** Prints the class path of the engine that its argument names. */
public final class EngineJars {
  private EngineJars() {}

  public static void main(String[] arguments) throws IOException {
    System.out.println(
        ClassPaths.of(Engine.named(arguments[0])).stream()
            .map(Path::toString)
            .collect(joining(File.pathSeparator)));
  }
}
