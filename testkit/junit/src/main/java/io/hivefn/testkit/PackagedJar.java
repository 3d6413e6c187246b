package io.hivefn.testkit;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.hivefn.catalog.CatalogEntry;
import io.hivefn.catalog.CatalogFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicTest;

/**
 * Tests the jar that you deploy, as a cluster gets it: without your classes and libraries around
 * it.
 */
public final class PackagedJar {
  private static final String[] SCRIPTS = {
    "register.sql", "register-permanent.sql", "register-spark.sql"
  };

  private PackagedJar() {}

  /**
   * Tests to return from a {@code @TestFactory} that runs after packaging. They check that the jar
   * loads and that its scripts and pages are complete. Then they run its registration script and
   * every {@code @Example} on each engine, in a JVM of its own.
   *
   * @param engines if none is given, the one that {@code -Dhivefn.engine} names, or else Hive 4.0
   */
  public static Stream<DynamicTest> tests(Path jar, Engine... engines) throws IOException {
    if (!Files.isRegularFile(jar)) {
      throw new IOException(
          jar + " does not exist. Run this test after packaging, as Failsafe does.");
    }
    Catalog catalog = Catalog.of(jar);
    if (catalog.names().isEmpty()) {
      throw new IOException(
          jar + " has no hivefn functions. Does a filter leave out " + CatalogFile.FOLDER + "?");
    }
    List<DynamicTest> tests = new ArrayList<>();
    tests.add(
        dynamicTest("the scripts and pages are complete", () -> assertComplete(jar, catalog)));
    OneAtATime running = new OneAtATime(jar.toAbsolutePath(), catalog);
    for (Engine engine : engines.length == 0 ? new Engine[] {Engine.chosen()} : engines) {
      String prefix = engines.length == 0 ? "" : engine + ": ";
      tests.add(
          dynamicTest(prefix + Functions.scriptFor(engine) + " runs", () -> running.on(engine)));
      ExampleCheck.allOf(catalog, engine)
          .map(check -> dynamicTest(prefix + check.name, () -> running.run(engine, check)))
          .forEach(tests::add);
    }
    return tests.stream().onClose(running::close);
  }

  /** The engine whose tests are running. It has nothing but its own jars and the packaged one. */
  private static final class OneAtATime {
    private final Path jar;
    private final Catalog catalog;
    private final Set<Engine> failed = EnumSet.noneOf(Engine.class);
    private @Nullable TestSession current;

    OneAtATime(Path jar, Catalog catalog) {
      this.jar = jar;
      this.catalog = catalog;
    }

    synchronized void run(Engine engine, ExampleCheck check) throws IOException {
      check.run(on(engine));
    }

    synchronized TestSession on(Engine engine) throws IOException {
      Assumptions.assumeFalse(failed.contains(engine), "the jar is not registered");
      if (current != null && current.session.engine == engine) {
        return current;
      }
      close();
      failed.add(engine);
      TestSession started = new TestSession(TestSession.launch(engine, "jar").startApart());
      current = started;
      try {
        started.functions.addByItsScripts(jar, catalog);
      } catch (StatementException e) {
        Assertions.fail(e.getMessage() + " (in " + e.sql() + ")", e);
      }
      failed.remove(engine);
      return started;
    }

    synchronized void close() {
      try {
        if (current != null) {
          current.close();
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      } finally {
        current = null;
      }
    }
  }

  private static void assertComplete(Path jar, Catalog catalog) throws IOException {
    Set<String> gaps = new TreeSet<>();
    for (CatalogEntry entry : catalog.entries()) {
      Map<String, String> wanted = new HashMap<>();
      for (String script : SCRIPTS) {
        boolean isApart = entry.traits().overrides() && !script.contains("spark");
        wanted.put((isApart ? "overrides/" : "") + script, "'" + entry.className() + "'");
      }
      wanted.put("docs/README.md", "(" + entry.page() + ")");
      wanted.put("docs/" + entry.page(), entry.className());
      for (Map.Entry<String, String> file : wanted.entrySet()) {
        if (!Catalog.textIn(jar, file.getKey()).contains(file.getValue())) {
          gaps.add(entry.name() + " in " + file.getKey());
        }
      }
    }
    if (!gaps.isEmpty()) {
      Assertions.fail(
          "The jar lacks "
              + String.join(", ", gaps)
              + ". After merging modules, run io.hivefn.processor.MergedJar on it.");
    }
  }
}
