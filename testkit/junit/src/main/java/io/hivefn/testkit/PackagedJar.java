package io.hivefn.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.hivefn.catalog.CatalogEntry;
import io.hivefn.catalog.CatalogFile;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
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
   * loads and that its scripts and pages are complete. Then they run its {@code register.sql} and
   * every {@code @Example}, on a Hive in a JVM of its own.
   */
  public static Stream<DynamicTest> tests(Path jar) throws IOException {
    if (!Files.isRegularFile(jar)) {
      throw new IOException(
          jar + " does not exist. Run this test after packaging, as Failsafe does.");
    }
    Catalog catalog = Catalog.of(jar);
    if (catalog.names().isEmpty()) {
      throw new IOException(
          jar + " has no hivefn functions. Does a filter leave out " + CatalogFile.FOLDER + "?");
    }
    IsolatedHive hive = new IsolatedHive(jar);
    List<DynamicTest> tests = new ArrayList<>();
    tests.add(
        dynamicTest("the scripts and pages are complete", () -> assertComplete(jar, catalog)));
    tests.add(dynamicTest("register.sql runs", hive::awaitStart));
    List<ExampleCheck> checks = ExampleCheck.allOf(catalog).collect(toList());
    for (int i = 0; i < checks.size(); i++) {
      int index = i;
      tests.add(dynamicTest(checks.get(i).name, () -> hive.check(index)));
    }
    return tests.stream().onClose(hive::close);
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
        if (!textIn(jar, file.getKey()).contains(file.getValue())) {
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

  /** One of the files that the processor writes; empty if the jar lacks it. */
  static String textIn(Path jar, String name) throws IOException {
    try (FileSystem files = FileSystems.newFileSystem(jar, (ClassLoader) null)) {
      Path file = files.getPath(CatalogFile.FOLDER + name);
      return Files.exists(file) ? new String(Files.readAllBytes(file), UTF_8) : "";
    }
  }
}
