package io.hivefn.conformance.suite;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hivefn.testkit.Engine;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Aggregates in every mode, and under OVER. */
interface AggregateCases extends OnEngine {
  /** Between them these give PARTIAL1, PARTIAL2, FINAL and COMPLETE. */
  private List<String[]> modes() {
    String[] skewed = {"hive.groupby.skewindata=true/false"};
    return engine().kind.isSpark()
        ? List.<String[]>of(new String[0])
        : List.of(
            new String[0],
            new String[] {"hive.map.aggr=false/true"},
            skewed,
            new String[] {skewed[0], "hive.map.aggr=false/true"});
  }

  @Test
  default void everyModeGivesTheSameGroups() {
    for (String[] mode : modes()) {
      List<String> rows =
          engine()
              .runWith(
                  "SELECT k, my_sum(x), row_count(), letters(if(x = 3, NULL, s)), smallest(x, 3), size(top_n(x, 7)), hll_count(s),"
                      + " collect_map(x % 2, s)[1], length(group_concat(s, '--')),"
                      + " ledger(CAST(concat('2020-01-0', x % 2 + 1, ' 02:30:00') AS timestamp), CAST('0.001' AS decimal(4,3)))"
                      + " FROM thirty GROUP BY k",
                  mode);
      String ledger = "\t[\"2020-01-02T02:30=0.005\",\"2020-01-01T02:30=0.005\"]";
      assertRows(
          rows.stream().sorted().toList(),
          "0\t165\t10\t12\t[3,6,9]\t7\t10\tw9\t45" + ledger,
          "1\t145\t10\t11\t[1,4,7]\t7\t10\tw7\t45" + ledger,
          "2\t155\t10\t11\t[2,5,8]\t7\t10\tw5\t45" + ledger);
    }
  }

  @Test
  default void optionsSurviveTheShuffle() {
    for (String[] mode : modes().subList(0, Math.min(3, modes().size()))) {
      assertRows(
          engine().runWith("SELECT size(top_n(x, 25)), my_sum(DISTINCT k) FROM thirty", mode),
          "25\t3");
    }
  }

  @Test
  default void noRowsAndOnlyNulls() {
    assertRows(
        "SELECT my_sum(x), letters(s), top_n(x, 2), group_concat(s), hll_count(x) FROM thirty WHERE x < 0",
        "NULL\t-1\t[]\tNULL\t0");
    assertRows(
        "SELECT my_sum(if(x < 0, x, NULL)), letters(if(x < 0, s, NULL)), longest(NULL) FROM thirty",
        "NULL\t1\tNULL");
  }

  @Test
  default void readsEveryStorageFormat() {
    for (String format : formats()) {
      assertRows(
          "CREATE TABLE texts_"
              + format
              + " STORED AS "
              + format
              + " AS SELECT explode(array('a', 'bbb', 'cc')) AS s;"
              + "SELECT longest(s), smallest(s) FROM texts_"
              + format,
          "bbb\t[\"a\",\"bbb\"]");
    }
  }

  @Test
  default void windowsAgreeWithTheBuiltInSum() {
    List<String> frames =
        List.of(
            "PARTITION BY k ORDER BY x",
            "PARTITION BY k ORDER BY x ROWS UNBOUNDED PRECEDING",
            "PARTITION BY k ORDER BY x ROWS BETWEEN UNBOUNDED PRECEDING AND 2 FOLLOWING",
            "PARTITION BY k ORDER BY x ROWS BETWEEN 1 PRECEDING AND 1 FOLLOWING",
            "PARTITION BY k ORDER BY x RANGE BETWEEN UNBOUNDED PRECEDING AND 4 FOLLOWING",
            "PARTITION BY k ORDER BY x ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING",
            "ORDER BY if(k = 0, NULL, k)");
    String columns =
        frames.stream()
            .map(
                frame ->
                    "concat(my_sum(x) OVER (%1$s), '=', sum(x) OVER (%1$s))".replace("%1$s", frame))
            .collect(joining(", "));
    assertThat(engine().run("SELECT " + columns + " FROM thirty"))
        .hasSize(30)
        .allMatch(row -> row.matches("((\\d+)=\\2\t?){7}"));
    assertRows(
        "SELECT my_sum(x) OVER (ORDER BY x), row_count() OVER (ORDER BY x), smallest(x) OVER (ORDER BY x) FROM thirty WHERE x <= 3",
        "1\t1\t[1]",
        "3\t2\t[1,2]",
        "6\t3\t[1,2]");
  }

  @Test
  default void runningFramesFeedEachRowOnce() {
    assumeTrue(
        engine().kind.compareTo(Engine.HIVE_2_3) >= 0, "Earlier Hives start each frame anew");
    List<String> windows =
        List.of("ORDER BY x ROWS UNBOUNDED PRECEDING", "ORDER BY x", "ORDER BY x DIV 50000");
    for (int run = 0; run < windows.size(); run++) {
      assertRows(
          "SELECT max(u) FROM (SELECT updates("
              + (run + 1)
              + ") OVER ("
              + windows.get(run)
              + ") u"
              + " FROM (SELECT generate_series(1, 100000) AS x) numbers) frames",
          "100000");
    }
  }

  @Test
  default void distinctUnderOverIsRefused() {
    assumeTrue(engine().kind != Engine.HIVE_1_1, "Its parser drops the OVER, for built-ins too");
    assertThat(engine().errorOf("SELECT my_sum(DISTINCT k) OVER () FROM thirty"))
        .containsAnyOf(
            "my_sum cannot take DISTINCT under OVER",
            "Failed to breakup Windowing",
            "istinct window",
            "DISTINCT_WINDOW");
    assertRows("SELECT my_sum(k) OVER () FROM thirty LIMIT 1", "30");
    engine().errorOf("SELECT my_sum(DISTINCT k) OVER (), no_such_column FROM thirty");
    assertRows("SELECT my_sum(k) OVER () FROM thirty LIMIT 1", "30");
  }
}
