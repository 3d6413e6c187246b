package io.hivefn.conformance.suite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.conformance.support.Jars;
import io.hivefn.conformance.support.OldJar;
import io.hivefn.conformance.support.Project;
import io.hivefn.conformance.support.RunningEngine;
import io.hivefn.conformance.support.Setup;
import io.hivefn.conformance.support.UserJar;
import io.hivefn.testkit.Engine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The ways to register functions with Spark that need no script. */
@Tag("engines")
class SparkRegistrationIT {
  private static final String EXTENSION = "io.hivefn.spark.Functions";

  @TempDir Path folder;

  private static void assertAllKindsRun(RunningEngine engine) {
    assertThat(
            engine.run(
                "SELECT my_sum(add_up(id)), longest(w) FROM range(3) LATERAL VIEW each_of(array(wrap(id))) t AS w WHERE id = 2; SELECT * FROM pairs('a=1'); SELECT ucase('a'), ucase_udf('a')"))
        .containsExactly("3\t[2]", "a\t1", "A\tUP a");
    assertThat(String.join("", engine.run("DESC FUNCTION echo"))).contains("原样返回");
  }

  @ParameterizedTest
  @EnumSource(names = {"SPARK_3_5", "SPARK_4"})
  void theExtensionNeedsNoHive(Engine kind) throws IOException {
    try (RunningEngine engine =
        new Setup(kind, "extension-" + kind)
            .withoutHive()
            .install(Project.FIXTURES)
            .set("spark.sql.extensions", EXTENSION)
            .start()) {
      assertAllKindsRun(engine);
      engine.send("!connect");
      assertAllKindsRun(engine);
      engine.run("ADD JAR " + Project.LIBRARY + "; ADD FILE " + engine.write("list.txt", "w1"));
      assertThat(engine.send("!register")).contains("mask_phone", "twice", "ucase_udf").isSorted();
      assertThat(engine.run("SELECT try_url_decode('a+b'), try_url_decode_udf('%41')"))
          .containsExactly("a b\tA");
      assertThat(engine.run("SELECT mask_phone('13812345678'), is_added('w1', 'list.txt')"))
          .containsExactly("138****5678\ttrue");
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"SPARK_3_5", "SPARK_4"})
  void permanentFunctionsOfEveryBuildRunInAView(Engine kind) throws IOException {
    Path other = ofAnotherBuild("@HiveFunction static long thrice(long n) { return 3 * n; }");
    try (RunningEngine engine =
        new Setup(kind, "permanent-" + kind)
            .install(Project.FIXTURES)
            .set("spark.sql.extensions", EXTENSION)
            .start()) {
      engine.register(OldJar.V0_2_0.path);
      engine.run(
          "CREATE FUNCTION plus AS 'io.hivefn.conformance.AddUpUDF'; CREATE FUNCTION summed AS 'io.hivefn.conformance.MySumUDAF';"
              + "CREATE FUNCTION triple AS 'team.ThriceUDF' USING JAR '"
              + other
              + "'; CREATE VIEW v AS SELECT summed(triple(plus(id))) n FROM range(3)");
      assertThat(engine.run("SELECT less_two(n) FROM v")).containsExactly("16");
      engine.send("!connect");
      assertThat(String.join("", engine.run("EXPLAIN SELECT n FROM v")))
          .containsPattern("summed\\(\\S*triple\\(\\S*plus\\(")
          .doesNotContain("Hive");
      assertThat(String.join("", engine.run("DESC FUNCTION plus"))).contains("plus(a [, b])");
    }
  }

  /** A jar whose runtime has another hash. */
  private Path ofAnotherBuild(String members) throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    UnaryOperator<String> renamed =
        text -> text.replaceAll("(hivefn[./]runtime[./]h)[0-9a-f]{12}", "$1" + "0".repeat(12));
    Jars.entries(UserJar.build(folder.resolve("same.jar"), members))
        .forEach(
            (name, bytes) ->
                files.put(
                    renamed.apply(name),
                    renamed.apply(new String(bytes, ISO_8859_1)).getBytes(ISO_8859_1)));
    return Jars.write(folder.resolve("other.jar"), files);
  }
}
