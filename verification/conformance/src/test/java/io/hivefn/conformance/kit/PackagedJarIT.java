package io.hivefn.conformance.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.hivefn.conformance.support.Command;
import io.hivefn.conformance.support.Jars;
import io.hivefn.conformance.support.OldJar;
import io.hivefn.conformance.support.Project;
import io.hivefn.conformance.support.UserJar;
import io.hivefn.testkit.Catalog;
import io.hivefn.testkit.Engine;
import io.hivefn.testkit.PackagedJar;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

/** The kit's test of a packaged jar, and jars that are merged from several. */
class PackagedJarIT {
  @TempDir Path folder;

  /** From the names of the tests that do not pass to their messages. */
  private static Map<String, String> failuresOf(Path jar, Engine... engines) throws IOException {
    Map<String, String> failures = new TreeMap<>();
    try (Stream<DynamicTest> tests = PackagedJar.tests(jar, engines)) {
      tests.forEach(
          test ->
              Optional.ofNullable(catchThrowable(test.getExecutable()::execute))
                  .ifPresent(e -> failures.put(test.getDisplayName(), e.getMessage())));
    }
    return failures;
  }

  /** As shading does it: the first of two files with one name wins. */
  private Path merged(String name, Path... jars) throws IOException {
    Map<String, byte[]> files = new LinkedHashMap<>();
    for (Path jar : jars) {
      Jars.entries(jar).forEach(files::putIfAbsent);
    }
    return Jars.write(folder.resolve(name), files);
  }

  private static Command complete(Path jar) throws Exception {
    return Command.run(
        List.of(
            System.getProperty("java.home") + "/bin/java",
            "-cp",
            Project.ours("processor").toString(),
            "io.hivefn.processor.MergedJar",
            jar.toString()));
  }

  @Test
  @Tag("slow")
  void findsWhatWouldFailOnAClusterAndNothingElse() throws Exception {
    String rows = " FROM (SELECT explode(array('a', 'b', 'c')) AS x) t";
    Path jar =
        UserJar.build(
            folder.resolve("my team.jar"),
            """
            @HiveFunction @Example(sql = "SELECT lossy(x)ROWS", result = "1.000000000000003") static void lossy(Lossy s, String x) { s.n++; }
            static class Lossy { long n; void merge(Lossy o) { n = o.n; } String result() { return "1.00000000000000" + n; } }
            @HiveFunction @Example(sql = "SELECT inexact(x)ROWS", result = "[1.000000000000003]") static void inexact(Inexact s, String x) { s.n++; }
            static class Inexact { long n; void merge(Inexact o) { n = o.n; } double[] result() { return new double[] {Double.parseDouble("1.00000000000000" + n)}; } }
            @HiveFunction @Example(sql = "SELECT wrong(x)ROWS", result = "1") static void wrong(Text s, String x) {}
            @HiveFunction @Example(sql = "SELECT inorder(x)ROWS", result = "abc") static void inorder(Text s, String x) { s.t += x; }
            static class Text { String t = ""; void merge(Text o) { t += o.t; } String result() { return t; } }
            @HiveFunction @Example(sql = "own_resource('/META-INF/hivefn/register.sql')", result = "45")
            static int ownResource(String name) throws Exception { try (var in = Functions.class.getResourceAsStream(name)) { return in.read(); } }
            @HiveFunction @Example(sql = "unshaded()", result = "1")
            static int unshaded() throws Exception { return Class.forName("org.assertj.core.api.Assertions") == null ? 0 : 1; }
            """
                .replace("ROWS", rows),
            "-Ahivefn.jar=hdfs://HOST/team.jar");
    Map<String, String> failures = failuresOf(jar);
    assertThat(failures)
        .containsOnlyKeys(
            "SELECT lossy(x)" + rows + ", with map-side aggregation",
            "SELECT wrong(x)" + rows,
            "SELECT wrong(x)" + rows + ", with map-side aggregation",
            "SELECT wrong(x)" + rows + ", without map-side aggregation",
            "unshaded()");
    assertThat(failures.get("unshaded()")).contains("ClassNotFoundException");
  }

  @Test
  @Tag("engines")
  void runsOnEachEngineThatIsNamed() throws Exception {
    Path jar =
        UserJar.build(
            folder.resolve("team.jar"),
            """
            @HiveFunction @Example(sql = "SELECT lossy(x) FROM (SELECT explode(array('a', 'b')) AS x) t", result = "2") static void lossy(Lossy s, String x) { s.n++; }
            static class Lossy { long n; void merge(Lossy o) { n = o.n; } long result() { return n; } }
            @HiveFunction @Example(sql = "try_add(1, 2)", result = "12") static String tryAdd(int a, int b) { return a + "" + b; }
            """);
    assertThat(failuresOf(jar, Engine.HIVE_2_3, Engine.SPARK_4).keySet())
        .map(name -> name.replaceFirst("SELECT lossy.* t, ", ""))
        .containsExactly(
            "hive-2.3: with map-side aggregation",
            "spark-4: in generated code",
            "spark-4: interpreted");
  }

  @Test
  void aMergedJarIsCompletedInOneStep() throws Exception {
    Path ours =
        UserJar.build(
            folder.resolve("a.jar"),
            "@HiveFunction static int one() { return 1; }",
            "-Ahivefn.databases=shop");
    Path jar = merged("all.jar", OldJar.V0_1_0.path, OldJar.V0_2_0.path, ours, Project.FIXTURES);
    assertThat(Catalog.of(jar).names()).contains("minus_one", "minus_two", "one", "twice", "ucase");
    try (Stream<DynamicTest> tests = PackagedJar.tests(jar)) {
      Executable completeness = tests.findFirst().orElseThrow().getExecutable();
      assertThatThrownBy(completeness::execute)
          .hasMessageContainingAll("one in register.sql", "twice in docs/README.md", "MergedJar");
      complete(jar).succeeded();
      assertThat(catchThrowable(completeness::execute)).isNull();
    }
    assertThat(Jars.text(jar, "META-INF/hivefn/register-permanent.sql"))
        .contains("`shop`.`one`", "`shop`.`pred`");
  }

  @Test
  void aNameInTwoModulesIsRefused() throws Exception {
    Path jar =
        merged(
            "all.jar",
            Project.FIXTURES,
            UserJar.build(
                folder.resolve("a.jar"), "@HiveFunction static int twice() { return 2; }"));
    assertThatThrownBy(() -> PackagedJar.tests(jar))
        .hasMessageContaining("have the SQL name 'twice'");
    assertThat(complete(jar).err()).contains("have the SQL name 'twice'");
  }

  @Test
  void aLeftOverSignatureIsNamed() throws Exception {
    Path jar = Jars.withStaleSignature(OldJar.V0_1_0.path, folder.resolve("signed.jar"));
    assertThatThrownBy(() -> PackagedJar.tests(jar))
        .hasMessageContaining("Filter out META-INF/*.SF");
  }
}
