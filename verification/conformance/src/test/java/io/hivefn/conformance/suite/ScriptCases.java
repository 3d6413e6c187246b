package io.hivefn.conformance.suite;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hivefn.conformance.support.Jars;
import io.hivefn.conformance.support.Library;
import io.hivefn.conformance.support.OldJar;
import io.hivefn.conformance.support.Project;
import io.hivefn.testkit.Engine;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The generated scripts and help. */
interface ScriptCases extends OnEngine {
  @Test
  default void scriptsRunTwice() {
    String suffix = engine().kind.isSpark() ? "-spark.sql" : ".sql";
    try {
      engine().runScript(Project.FIXTURES, "unregister" + suffix);
      engine().runScript(Project.FIXTURES, "unregister" + suffix);
      assertThat(engine().errorOf("SELECT twice(1)")).contains("twice");
    } finally {
      engine().register(Project.FIXTURES);
    }
    engine().register(Project.FIXTURES);
    assertRows("SELECT twice(1)", "2");
  }

  @Test
  default void aNameThatOnlyALaterSparkHasComesAndGoesWithTheScripts() {
    assumeTrue(engine().kind == Engine.SPARK_3_5, "a Spark without it");
    String query = "SELECT try_url_decode('a+b'), try_url_decode_udf('%')";
    try {
      assertRows(query, "a b\tNULL");
      engine().runScript(Project.LIBRARY, "unregister-spark.sql");
      assertThat(engine().run("SHOW USER FUNCTIONS LIKE '*try_url_decode*'")).isEmpty();
    } finally {
      engine().register(Project.LIBRARY);
    }
    assertRows(query, "a b\tNULL");
  }

  @ParameterizedTest
  @CsvSource({"V0_1_0, 39", "V0_2_0, 38"})
  default void aJarOfAnEarlierReleaseRunsBesideOurs(OldJar old, String greatest) {
    assertRows(
        "SELECT max(add_up(%s(x), 10)), max(w), my_sum(x) FROM thirty LATERAL VIEW %s(s) t AS w"
            .formatted(old.scalar, old.table),
        greatest + "\tw9\t930");
    // The aggregates of 0.1.0 never ran before Hive 2.3.
    if (old != OldJar.V0_1_0 || engine().kind.compareTo(Engine.HIVE_2_3) >= 0) {
      assertRows("SELECT " + old.aggregate + "(x), my_sum(x) FROM thirty", "465\t465");
    }
  }

  @Test
  default void theNativeCodeOfAnEarlierReleaseRunsBesideOurs() {
    assumeTrue(engine().kind.vectorizes(), "Hive 3 and later");
    String query = "SELECT sum(add_up(less_two(x), 10)) FROM thirty";
    assertThat(String.join("\n", engine().run("EXPLAIN VECTORIZATION EXPRESSION " + query)))
        .contains("MinusTwoColumn", "AddUpColumnConstant");
    assertRows(query, "705");
  }

  @Test
  default void helpKeepsItsText() {
    assumeHive();
    assertThat(engine().run("DESC FUNCTION echo"))
        .containsExactly("echo(text) - 原样返回 😀: it's; \"odd\" ${x} $L | <T> a<b>&.");
    assertThat(engine().run("DESC FUNCTION EXTENDED echoText"))
        .contains("  text (string) - 任何文本", "Returns: string", "A tab stays in its line.");
    assertThat(engine().run("DESC FUNCTION EXTENDED top_n"))
        .anyMatch(line -> line.startsWith("Returns: array<struct<value:T,count:bigint>>"));
    assertThat(engine().run("DESC FUNCTION EXTENDED generate_series"))
        .contains("Returns: table(col date)", "  > SELECT generate_series(1, 7, 3);");
  }

  @Test
  default void theProcessorKnowsEveryBuiltInName() throws IOException {
    Properties known = new Properties();
    known.load(
        new StringReader(
            Jars.text(
                Project.ours("processor"), "io/hivefn/processor/model/built-ins.properties")));
    String ours =
        OldJar.allBefore(Project.FIXTURES, Project.LIBRARY).stream()
            .map(
                jar ->
                    Jars.text(jar, "META-INF/hivefn/register-spark.sql")
                        + Jars.text(jar, "META-INF/hivefn/register.sql"))
            .collect(joining())
            .concat(Library.overridesBesideBuiltIns())
            .toLowerCase(Locale.ROOT);
    assertThat(engine().run("SHOW FUNCTIONS"))
        .filteredOn(name -> name.matches("[a-z]\\w*") && !ours.contains("`" + name + "`"))
        .hasSizeGreaterThan(150)
        .allMatch(name -> known.getProperty(name, "").contains(Project.nameInLists(engine().kind)));
  }

  @Test
  default void onlyTheOverridesScriptsHideABuiltIn() {
    String query = "SELECT ucase('a'), max(ucase(s)), max(upper(s)) FROM thirty";
    assertRows(query, "A\tW9\tW9");
    if (engine().kind.isSpark()) {
      assertRows("SELECT ucase_udf('a'), md5_udf('a')", "UP a\tours a");
      return;
    }
    for (String script : List.of("unregister.sql", "register.sql", "register.sql")) {
      engine().runScript(Project.FIXTURES, "overrides/" + script);
    }
    assertRows(query + "; SELECT md5('a')", "UP a\tUP w9\tW9", "ours a");
    for (String script :
        List.of(
            "unregister.sql",
            "unregister.sql",
            "register-permanent.sql",
            "register-permanent.sql")) {
      engine().runScript(Project.FIXTURES, "overrides/" + script);
    }
    assertRows("SELECT default.md5('a')", "ours a");
    engine().runScript(Project.FIXTURES, "overrides/unregister-permanent.sql");
    engine().runScript(Project.FIXTURES, "overrides/unregister-permanent.sql");
    if (engine().kind
        == Engine.HIVE_1_1) { // It has one list of functions, and the built-in is gone from it.
      engine()
          .run(
              "CREATE TEMPORARY FUNCTION ucase AS 'org.apache.hadoop.hive.ql.udf.generic.GenericUDFUpper'");
    }
    assertRows(query, "A\tW9\tW9");
  }
}
