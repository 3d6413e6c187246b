package io.hivefn.conformance.runner;

import io.hivefn.testkit.Engine;
import io.hivefn.testkit.session.Launch;
import io.hivefn.testkit.session.Session;
import java.nio.file.Path;

/** Starts an engine as a test does. Its arguments are the engine, its log, and statements. */
public final class EngineStart {
  private EngineStart() {}

  public static void main(String[] arguments) throws Exception {
    // The JVM itself needs the real one, so a flag cannot set it.
    System.setProperty(
        "java.home", System.getProperty("shown.java.home", System.getProperty("java.home")));
    try (Session session = new Launch(Engine.named(arguments[0]), Path.of(arguments[1])).start()) {
      for (int i = 2; i < arguments.length; i++) {
        session.lines(arguments[i]).forEach(System.out::println);
      }
    }
  }
}
