package io.hivefn.conformance.build;

import static io.hivefn.testkit.HiveExtension.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;

import io.hivefn.conformance.runner.EngineStart;
import io.hivefn.conformance.support.Command;
import io.hivefn.conformance.support.Project;
import io.hivefn.testkit.HiveExtension;
import io.hivefn.testkit.StatementException;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The JUnit extension, on the fixtures as a user's project. */
class JunitExtensionIT {
  @RegisterExtension static final HiveExtension hive = new HiveExtension();

  @Test
  void valuesComeBackAsTheyWentIn() {
    List<Object> values =
        row(
            true,
            (byte) 1,
            2L,
            1.5f,
            "北京\t'\\\n",
            "ab",
            new BigDecimal("1.50"),
            LocalDate.of(2020, 2, 29),
            LocalDateTime.of(2020, 1, 1, 0, 0, 0, 1),
            row(1, null),
            Map.of(7, "x"),
            Map.of("a", 1, "b", List.of("y")));
    hive.createTable(
        "everything",
        "a boolean, b tinyint, c bigint, d float, e string, f char(4), g decimal(5,2), h date, i timestamp,"
            + " j array<int>, k map<int,string>, l struct<a:int,b:array<string>>",
        values,
        Collections.nCopies(values.size(), null));
    assertThat(hive.query("SELECT * FROM everything"))
        .containsExactly(values, Collections.nCopies(values.size(), null));
    assertThat(hive.query("SELECT my_sum(c), smallest(h) FROM everything"))
        .containsExactly(row(2L, List.of(LocalDate.of(2020, 2, 29))));
    assertThat((byte[]) hive.evaluate("bumped(unhex('00FE'))")).containsExactly(1, -1);
  }

  @Test
  void aValueOfTheWrongTypeIsRefused() {
    assertThatThrownBy(() -> hive.createTable("small", "a tinyint", row(300)))
        .hasMessage("The Integer 300 is not a value of type tinyint");
    assertThatThrownBy(() -> hive.createTable("small", "a int, b int", row(1)))
        .hasMessage("[1] does not have one value for each of [a, b]");
  }

  @Test
  void aFailedTaskGivesItsRealCause() {
    hive.createTable("cheeses", "name string", row("brie"));
    assertThatThrownBy(() -> hive.execute("SELECT max(failing(name)) FROM cheeses"))
        .isInstanceOf(StatementException.class)
        .hasMessage("failing failed: java.lang.IllegalStateException: out of 4 cheeses");
  }

  @Test
  void aFailedReaderDoesNotEmptyLaterResults(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("cut.gz"), "not compressed");
    hive.execute("CREATE EXTERNAL TABLE unreadable (s string) LOCATION '" + folder.toUri() + "'");
    hive.createTable("sound", "x bigint", row(1L), row(2L));
    assertThatThrownBy(() -> hive.query("SELECT max(s) FROM unreadable"))
        .hasMessageContaining("not a gzip file");
    assertThat(hive.query("SELECT x FROM sound ORDER BY x")).containsExactly(row(1L), row(2L));
    assertThat(hive.query("SELECT my_sum(x) FROM sound")).containsExactly(row(3L));
  }

  @ParameterizedTest
  @CsvSource({
    "hive.test.vectorized.adaptor.override, true, false, does not use WrapColumn",
    "hive.vectorized.use.vectorized.input.format, false, true, is not vectorized"
  })
  void aVectorizedRunLooksAtThePlan(String setting, String value, String usual, String message) {
    hive.execute("SET " + setting + "=" + value);
    try {
      assertThat(outcomesOfExamples("length.*, vectorized").values())
          .singleElement(STRING)
          .contains(message);
    } finally {
      hive.execute("SET " + setting + "=" + usual);
    }
  }

  private static Map<String, String> outcomesOfExamples(String names) {
    Map<String, String> outcomes = new TreeMap<>();
    hive.examples()
        .filter(test -> test.getDisplayName().matches(names))
        .forEach(
            test -> {
              Throwable failure =
                  org.assertj.core.api.Assertions.catchThrowable(test.getExecutable()::execute);
              outcomes.put(
                  test.getDisplayName(), failure == null ? "passed" : failure.getMessage());
            });
    return outcomes;
  }

  @Test
  void aWrongExampleFailsWithItsSqlAndBothResults() {
    Map<String, String> outcomes = outcomesOfExamples(".*");
    assertThat(outcomes).hasSize(6);
    for (String way : List.of("", ", in row mode", ", vectorized")) {
      assertThat(outcomes)
          .containsEntry("length(wrap(concat('a,', ')')))" + way, "passed")
          .containsEntry(
              "wrap('x')" + way, "wrap('x')" + way + " ==> expected: <(x)> but was: <[x]>");
    }
  }

  @Test
  void theRowsOfATableKeepTheirOrderAndMeetSeveralTasks() {
    List<?>[] rows = LongStream.range(0, 20).mapToObj(HiveExtension::row).toArray(List<?>[]::new);
    hive.createTable("twenty", "x bigint", rows);
    assertThat(hive.query("SELECT * FROM twenty")).isEqualTo(List.of(rows));
    assertThat(hive.query("SELECT count(*) FROM (SELECT row_no() AS n FROM twenty) t WHERE n = 1"))
        .containsExactly(row(8L));
  }

  @Test
  void missingJvmFlagsAreNamed() throws Exception {
    Command start =
        Command.run(
            List.of(
                System.getProperty("java.home") + "/bin/java",
                "--add-opens=java.base/java.util=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                EngineStart.class.getName(),
                "hive-4.0",
                Project.TARGET.resolve("missing-flags.log").toString()));
    assertThat(start.err())
        .contains(
            ": --add-opens=java.base/java.net=ALL-UNNAMED --add-opens=java.base/java.util.concurrent.atomic=ALL-UNNAMED\n");
  }
}
