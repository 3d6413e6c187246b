package io.hivefn.conformance.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hivefn.testkit.Engine;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Calls whose neighbours in a vectorized plan share or move their columns. */
interface BranchCases extends OnEngine {
  @Test
  default void aCallInOneBranchLeavesTheOtherAlone() {
    assumeHive();
    engine()
        .run(
            "CREATE TABLE branches STORED AS ORC AS SELECT x * 10 a, if(x = 3, NULL, x * 100) b,"
                + " if(x = 2, NULL, x + 4) c, s, 7L seven FROM thirty WHERE x <= 4");
    // One query each, so that a call that needs row mode does not take the others with it.
    Map.of(
            "sum(CASE WHEN a <= 20 THEN a + 1 ELSE add_up(b, 0) + 1 END)", "433",
            "count(CASE WHEN a <= 20 THEN c + 1 ELSE add_up(a, 0) + 1 END)", "3",
            "sum(if(a <= 20, a + 1, add_up(seven) + 1))", "50",
            "sum(if(a <= 20, a + 1, same(seven) + 1))", "48",
            "min(if(a <= 20, concat('a', s), concat('z', joined(s, 'zz'))))", "aw1",
            "min(if(a <= 20, concat('a', s), concat('z', same(s))))", "aw1",
            "min(if(a <= 20, concat('a', s), wrap(concat('z', s))))", "[zw3]",
            "max(if(a <= 20, concat('a', s), wrap(concat('z', s))))", "aw2",
            "sum(size(if(a <= 20, pieces(s), pieces(a * 10))))", "10")
        .forEach(
            (call, value) ->
                assertThat(engine().run("SELECT " + call + " FROM branches"))
                    .as(call)
                    .containsExactly(value));
    if (engine().kind.vectorizes()) {
      assertThat(
              String.join(
                  "\n",
                  engine()
                      .runInTask(
                          "EXPLAIN VECTORIZATION EXPRESSION SELECT if(a <= 20, a + 1, add_up(b + 1) + 1) FROM branches")))
          .contains("AddUpColumn");
    }
  }

  @Test
  default void aCallInAWindowReadsItsOwnColumn() {
    String window = " OVER (PARTITION BY k ORDER BY x)";
    for (String call : List.of("add_up(x, x)", "same(x * 2)", "add_up(add_up(x, x), 0)")) {
      assertRows(
          "SELECT a, b FROM (SELECT x, sum("
              + call
              + ")"
              + window
              + " a, sum(k * 3)"
              + window
              + " b FROM thirty) t WHERE x = 4",
          "10\t6");
    }
  }

  @Test
  default void aComputedDecimalKeepsItsPlace() {
    engine()
        .run(
            "CREATE TABLE prices STORED AS ORC AS SELECT CAST(x AS decimal(6,2)) m, k, 1 one FROM thirty WHERE x = 2");
    for (String call :
        List.of(
            "gap(m + m, k + 5)", "gap(k - 1, m + m)", "gap(one, m + m)", "gap(m + m, m + m + 3)")) {
      assertRows(engine().runInTask("SELECT " + call + " FROM prices"), "3.00");
    }
  }

  @Test
  default void onlyIfAndCaseGuardACall() {
    assumeTrue(engine().kind.isHiveFrom(Engine.HIVE_3_1), "Hive 3 and later");
    String call = "strict_long(s)";
    assertRows(
        "SELECT count(if(x < 0, "
            + call
            + ", 1)), count(CASE WHEN x < 0 THEN "
            + call
            + " END) FROM thirty",
        "30\t0");
    for (String unguarded : List.of("nvl(x, " + call + ")", "x < 0 AND " + call + " > 0")) {
      assertThat(engine().errorOf(() -> engine().runInTask("SELECT " + unguarded + " FROM thirty")))
          .contains("strict_long failed");
    }
  }
}
