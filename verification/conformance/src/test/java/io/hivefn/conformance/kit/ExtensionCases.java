package io.hivefn.conformance.kit;

import static io.hivefn.testkit.HiveExtension.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hivefn.testkit.Engine;
import io.hivefn.testkit.HiveExtension;
import io.hivefn.testkit.StatementException;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** What the JUnit extension does alike on every engine, with the fixtures as a user's project. */
interface ExtensionCases {
  HiveExtension hive();

  Engine engine();

  @Test
  default void valuesComeBackAsTheyWentIn() {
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
            LocalDateTime.of(2020, 1, 1, 0, 0, 0, 1000),
            row(1, null),
            Map.of(7, "x"),
            Map.of("a", 1, "b", List.of("y")));
    hive()
        .createTable(
            "everything",
            "a boolean, b tinyint, c bigint, d float, e string, f char(4), g decimal(5,2), h date, i timestamp,"
                + " j array<int>, k map<int,string>, l struct<a:int,b:array<string>>",
            values,
            Collections.nCopies(values.size(), null));
    assertThat(hive().query("SELECT * FROM everything"))
        .containsExactly(values, Collections.nCopies(values.size(), null));
    assertThat(hive().query("SELECT my_sum(c), smallest(h) FROM everything"))
        .containsExactly(row(2L, List.of(LocalDate.of(2020, 2, 29))));
    assertThat((byte[]) hive().evaluate("bumped(unhex('00FE'))")).containsExactly(1, -1);
  }

  @Test
  default void aFailedTaskGivesItsRealCause() {
    hive().createTable("cheeses", "name string", row("brie"));
    assertThatThrownBy(() -> hive().execute("SELECT max(failing(name)) FROM cheeses"))
        .isInstanceOf(StatementException.class)
        .hasMessage("failing failed: java.lang.IllegalStateException: out of 4 cheeses");
  }

  default Map<String, String> outcomesOfExamples(String names) {
    Map<String, String> outcomes = new TreeMap<>();
    hive()
        .examples()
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
  default void theExampleOfAWindowFunctionRunsOnATableToo() {
    assertThat(outcomesOfExamples(".*balance.*").values())
        .hasSizeGreaterThan(1)
        .containsOnly("passed");
  }

  @Test
  default void aWrongExampleFailsWithItsSqlAndBothResults() {
    Map<String, String> outcomes = outcomesOfExamples(".*wrap.*");
    List<String> ways =
        engine().isSpark()
            ? List.of("", ", interpreted", ", in generated code")
            : engine().vectorizes()
                ? List.of("", ", in row mode", ", vectorized")
                : List.of("", ", in row mode");
    assertThat(outcomes).hasSize(2 * ways.size());
    for (String way : ways) {
      assertThat(outcomes)
          .containsEntry("length(wrap(concat('a,', ')')))" + way, "passed")
          .containsEntry(
              "wrap('x')" + way, "wrap('x')" + way + " ==> expected: <(x)> but was: <[x]>");
    }
  }

  @Test
  default void theRowsOfATableKeepTheirOrderAndMeetSeveralTasks() {
    List<?>[] rows = LongStream.range(0, 20).mapToObj(HiveExtension::row).toArray(List<?>[]::new);
    hive().createTable("twenty", "x bigint", rows);
    assertThat(hive().query("SELECT * FROM twenty")).isEqualTo(List.of(rows));
    long tasks =
        (Long) hive().evaluate("count(*) FROM (SELECT row_no() AS n FROM twenty) t WHERE n = 1");
    assertThat(tasks).isBetween(engine().isSpark() ? 4L : 8L, 8L);
  }

  @Test
  default void aFunctionThatHasABuiltInsNameIsTheOneThatIsCalled() {
    assertThat(hive().evaluate("ucase('a')"))
        .isEqualTo(hive().evaluate("UCASE ('a')"))
        .isNotEqualTo("A");
  }
}
