package io.hivefn.conformance.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hivefn.testkit.Engine;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Table functions. */
interface TableCases extends OnEngine {
  @Test
  default void fieldsAreColumns() {
    assertRows("SELECT pairs('a=1,b')", "a\t1", "b\tNULL");
    assertRows("SELECT each_of(array(named_struct('a', 1.5)))", "{\"a\":1.5}");
    assertRows(
        engine()
            .runInTask(
                "SELECT x, key, value FROM thirty LATERAL VIEW pairs(concat(s, '=1,b')) p AS key, value WHERE x = 2"),
        "2\tw2\t1",
        "2\tb\tNULL");
  }

  @Test
  default void arraysOfSuccessiveRowsStayApart() {
    assumeTrue(engine().kind != Engine.HIVE_1_1, "Its collect_list takes no arrays");
    assertRows(
        "SELECT k, collect_list(p)[0], size(collect_set(p)) FROM (SELECT k, pieces(concat(w, x)) p FROM thirty LATERAL VIEW each_of(array('中')) t AS w WHERE k = 1) q GROUP BY k",
        "1\t[\"中\",\"1\"]\t10");
  }

  @Test
  default void outerKeepsRowsWithoutAny() {
    assertRows(
        "SELECT x, key FROM thirty LATERAL VIEW OUTER pairs(CASE x WHEN 1 THEN s WHEN 2 THEN '' END) p AS key, value WHERE x <= 3",
        "1\tw1",
        "2\tNULL",
        "3\tNULL");
  }

  @Test
  default void nullOnWithdrawsAllRowsOfTheCall() {
    assertRows(
        "SELECT n FROM thirty LATERAL VIEW numbers(x, '7', if(x = 1, 'bad', '8')) t AS n WHERE x <= 2",
        "2",
        "7",
        "8");
  }

  @Test
  default void streamsAreClosedAfterAnErrorToo() {
    assertThat(engine().errorOf("SELECT flood(10, 5)"))
        .contains("flood failed: java.lang.IllegalStateException: dry at row 5");
    assertThat(engine().run("SELECT flood(3)")).hasSize(3);
    assertRows("SELECT open_streams()", "0");
  }

  @Test
  default void aLimitEndsAnEndlessStream() {
    assumeFalse(isWrapped(), "the wrapper holds all rows");
    String endless = "generate_series(1, 9223372036854775807)";
    for (String query :
        List.of(
            "SELECT " + endless + " LIMIT 3",
            "SELECT n FROM thirty LATERAL VIEW " + endless + " t AS n LIMIT 3")) {
      assertRows(query, "1", "2", "3");
      assertRows(engine().runInTask(query), "1", "2", "3");
    }
    assertThat(engine().run("SELECT flood(2000000000) LIMIT 2")).hasSize(2);
    assertRows("SELECT open_streams()", "0");
  }
}
