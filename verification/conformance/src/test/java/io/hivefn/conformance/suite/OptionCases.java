package io.hivefn.conformance.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Options and settings, which must reach every task. */
interface OptionCases extends OnEngine {
  @Test
  default void optionsReachEveryModeOfAnAggregate() {
    String calls = "SELECT least_k(x, 3), least_k(x), tally(s, '1', array('a', 'b'))";
    for (String mode :
        List.of(
            "hive.map.aggr=true/true",
            "hive.map.aggr=false/true",
            "hive.groupby.skewindata=true/false")) {
      assertRows(
          engine()
              .runWith(
                  calls
                      + " FROM thirty;"
                      + calls
                      + " FROM thirty WHERE x < 0;"
                      + calls
                      + " FROM thirty WHERE k = 1 GROUP BY k",
                  mode),
          "[3,1,2,3]\t[2,1,2]\t1 a+b string rows 12",
          "[3]\t[2]\t1 a+b string rows 0",
          "[3,1,4,7]\t[2,1,4]\t1 a+b string rows 5");
      if (engine().kind.isSpark()) {
        break;
      }
    }
    assertRows(
        "SELECT h, t FROM (SELECT x, least_k(x, 1 + 2) OVER (PARTITION BY k ORDER BY x) h, tally(s, '3', array('c')) OVER (PARTITION BY k) t FROM thirty) w WHERE x = 6;"
            + "SELECT least_k(DISTINCT k, 2) FROM thirty; SELECT count(DISTINCT k), least_k(x, 1) FROM thirty",
        "[3,3,6]\t3 c string rows 2",
        "[2,0,1]",
        "3\t[1,1]");
  }

  @Test
  default void aWrongOptionIsAPlanningError() {
    Map.of(
            "least_k(x, k) FROM thirty", "least_k: argument 2 (k) must be a constant",
            "least_k(x, CAST(NULL AS int)) FROM thirty", "argument 2 (k) must not be NULL",
            "least_k(x, 0) FROM thirty", "k must be positive",
            "count_from(x) FROM thirty", "argument 1 (start) must be a constant")
        .forEach((call, error) -> assertThat(planningErrorOf("SELECT " + call)).contains(error));
  }

  @Test
  default void settingsReachEveryTask() {
    String query = "SELECT boosted(2), boosted(x) FROM thirty WHERE x = 5";
    assertRows(query, "6\t15");
    for (int factor : List.of(10, 20)) {
      engine().run("SET boost.factor=" + factor + "; SET tally.unit=行" + factor);
      String expected = 2 * factor + "\t" + 5 * factor;
      assertRows(query, expected);
      assertRows(engine().runInTask(query), expected);
      assertRows(
          "SELECT boosted(count(*)), tally(s, '', array('t')) FROM thirty WHERE k = 0 GROUP BY k;"
              + "SELECT max(n) FROM (SELECT sum(boosted(x)) OVER (PARTITION BY k) n FROM thirty) t",
          10 * factor + "\t t string 行" + factor + " 10",
          "" + 165 * factor);
      if (engine().kind.isSpark()) {
        assertRows(engine().send("!iterate " + query), expected);
      }
    }
    engine().run("SET boost.factor=many");
    assertThat(planningErrorOf(query))
        .contains("the setting boost.factor: 'many' is not a value of type bigint");
    engine().run("SET boost.factor=3; SET tally.unit=rows");
  }

  /** Hive can rebuild a call under the function's own name, which here means another. */
  @Test
  default void aFunctionWithASettingRunsUnderAnyName() {
    String create =
        "DROP TEMPORARY FUNCTION IF EXISTS %s; CREATE TEMPORARY FUNCTION %<s AS 'io.hivefn.conformance.%sUDF';";
    engine().run(create.formatted("raised", "Boosted") + create.formatted("boosted", "Unsure"));
    try {
      assertRows(
          "SELECT raised(2), raised(raised(2)) + 1, raised(1 + 1) FROM thirty WHERE x = raised(1)",
          "6\t19\t6");
    } finally {
      engine().run(create.formatted("boosted", "Boosted"));
    }
  }

  @Test
  default void anOptionOutlivesAnInputThatIsKnownToBeEmpty() {
    assertRows(
        "SELECT sum(x), least_k(x, 3) FROM thirty WHERE CAST(NULL AS bigint) >= x", "NULL\t[3]");
  }

  @Test
  default void aSettingHasSparksDefault() {
    assumeTrue(engine().kind.isSpark(), "Spark only");
    assertRows("SELECT spark_zone(x) = current_timezone() FROM thirty WHERE x = 1", "true");
  }

  @Test
  default void aSettingWithoutADefaultMustBeSet() {
    String query = "SELECT settings_of(x) FROM thirty WHERE x = 1";
    assertThat(planningErrorOf(query)).contains("First run: SET needed.day=");
    assertRows(
        engine().runInTask("SET needed.day=2020-01-31;" + query).stream()
            .filter(row -> !row.startsWith("needed"))
            .toList(),
        "2020-01-31 null 60");
    engine()
        .run(
            "SET needed.shade=dark; SET needed.wait=PT1H; SET list.file=set.txt; ADD FILE "
                + engine().write("files/set.txt", "w2"));
    assertRows(
        engine().runInTask(query + "; SELECT x FROM thirty WHERE is_on_list(s)"),
        "2020-01-31 DARK 3600",
        "2");
    engine().run("SET needed.shade=soon");
    assertThat(planningErrorOf(query))
        .contains("the setting needed.shade: 'soon' is not one of LIGHT");
  }

  /** No row passes the condition, so only planning can fail. */
  private String planningErrorOf(String query) {
    return engine()
        .errorOf(query.contains("WHERE") ? query + " AND x < 0" : query + " WHERE x < 0");
  }
}
