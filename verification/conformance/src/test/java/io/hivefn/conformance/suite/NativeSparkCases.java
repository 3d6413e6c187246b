package io.hivefn.conformance.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hivefn.testkit.Engine;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What Spark gets from calls that are Catalyst expressions. */
interface NativeSparkCases extends OnEngine {
  private String planOf(String query) {
    return String.join("\n", engine().run("EXPLAIN CODEGEN " + query + "; EXPLAIN " + query));
  }

  private void withAndWithoutCodegen(Runnable check) {
    check.run();
    engine()
        .run(
            "SET spark.sql.codegen.wholeStage=false; SET spark.sql.codegen.factoryMode=NO_CODEGEN");
    try {
      check.run();
    } finally {
      engine()
          .run(
              "SET spark.sql.codegen.wholeStage=true; SET spark.sql.codegen.factoryMode=CODEGEN_ONLY");
    }
  }

  @Test
  default void aCallIsPartOfItsStagesCodeUnderItsOwnName() {
    assertThat(planOf("SELECT add_up(id, 2) FROM range(9)"))
        .containsPattern("\\*\\(1\\) Project \\[add_up\\(id#\\d+L, 2\\)")
        .doesNotContain("HiveGenericUDF");
    assertThat(
            engine()
                .run("DESC QUERY SELECT add_up(x, 2), my_sum(DISTINCT x) FROM thirty GROUP BY x"))
        .map(line -> line.split("\t", -1)[0].trim())
        .containsExactly("add_up(x, 2)", "my_sum(DISTINCT x)");
    assertThat(
            engine()
                .send(
                    "!json SELECT twice(k), my_sum(x), longest(w) FROM thirty LATERAL VIEW each_of(array(s)) t AS w GROUP BY k")
                .get(0))
        .contains("WordAggregate", "ObjectAggregate");
  }

  @Test
  default void helpKeepsItsChinese() {
    assertThat(String.join("\n", engine().run("DESC FUNCTION EXTENDED echoText")))
        .contains(
            "Usage: echoText(text) - 原样返回 😀: it's; \"odd\" ${x} $L | <T> a<b>&.",
            "  text (string) - 任何文本");
  }

  @Test
  default void aBadCallIsRefusedWhileItIsAnalyzed() {
    assertThat(engine().errorOf("DESC QUERY SELECT twice(x) FROM thirty"))
        .startsWith("twice: argument 1 (value) wants int but was given bigint");
    assumeTrue(engine().kind != Engine.SPARK_3_3, "it has no named arguments");
    assertThat(engine().errorOf("DESC QUERY SELECT add_up(b => 1, a => x) FROM thirty"))
        .startsWith("add_up: give its arguments by position");
  }

  @Test
  default void aCallWorksInALambda() {
    withAndWithoutCodegen(
        () ->
            assertRows(
                "SELECT transform(array(1, NULL), v -> add_up(v, x)), filter(array(s, 'a'), w -> finds(w, '[0-9]')) FROM thirty WHERE x = 2",
                "[3,null]\t[\"w2\"]"));
  }

  /** Generated code overwrites its last array, map or struct. */
  @Test
  default void whatSparkKeepsOfAResultIsNotOverwritten() {
    assertRows(
        "SELECT transform(array(1, 2), v -> map_of(s, v)), transform(array('a', 'b'), w -> pieces(w)) FROM thirty WHERE x = 2",
        "[{\"w2\":1},{\"w2\":2}]\t[[\"a\"],[\"b\"]]");
    assertRows(
        "SELECT min(pieces(s)), first(map_of(s, id)), collect_list(pieces(s)), max(before) FROM (SELECT *, lag(pieces(s)) OVER (ORDER BY id) before FROM (SELECT id, concat(id) s FROM range(0, 3, 1, 1)))",
        "[\"0\"]\t{\"0\":0}\t[[\"0\"],[\"1\"],[\"2\"]]\t[\"1\"]");
  }

  /** Spark's wrapper would evaluate an expression first that stands twice in the query. */
  @Test
  default void aSupplierEvaluatesNothingEarly() {
    assertRows(
        "SELECT either_of(s, 1, failing(s)), either_of(k, 2, failing(s)) FROM thirty WHERE x = 1",
        "1\t2");
  }

  @Test
  default void aStateOfPrimitivesRunsInHashAggregate() {
    assertThat(planOf("SELECT k, my_sum(x), span(x) FROM thirty GROUP BY k"))
        .contains("- HashAggregate(")
        .doesNotContain("ObjectHashAggregate");
    assertThat(planOf("SELECT k, longest(s) FROM thirty GROUP BY k"))
        .contains("ObjectHashAggregate");
  }

  /** Each of ours stands for the built-in after it. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT k, F(x), F(DISTINCT x DIV 7), F(x) FILTER (WHERE x > 28) FROM thirty GROUP BY ROLLUP(k)",
        "SELECT k, F(nullif(k, 1)), F(DISTINCT x DIV 7), F(DISTINCT x DIV 9) FROM thirty GROUP BY k",
        "SELECT F(x), F(DISTINCT x DIV 7), F(DISTINCT x DIV 9) FROM thirty WHERE x < 0",
        "SELECT F(x) OVER (PARTITION BY k ORDER BY x), F(x) OVER (ORDER BY x ROWS BETWEEN 3 PRECEDING AND 1 PRECEDING) FROM thirty",
        "SELECT x, (SELECT F(i.x) FROM thirty i WHERE i.x = o.x + 29) FROM thirty o WHERE x < 3",
        "SELECT sum(n) FROM (SELECT F(id) n FROM range(0, 3000, 1, 3) GROUP BY id % 500)"
      })
  default void bothKindsOfStateGiveWhatABuiltInGives(String query) {
    withAndWithoutCodegen(
        () ->
            Map.of("my_sum(", "sum(", "tally_of(", "count(", "list_size(", "count(")
                .forEach(
                    (ours, builtIn) ->
                        assertThat(engine().run(query.replace("F(", ours)))
                            .as(ours)
                            .containsExactlyInAnyOrderElementsOf(
                                engine().run(query.replace("F(", builtIn)))));
  }

  @Test
  default void everyFieldOfAFixedStateTravels() {
    withAndWithoutCodegen(
        () ->
            assertRows(
                "SELECT span(id - 5) FROM range(0, 12, 1, 3) GROUP BY id % 2 ORDER BY 1; SELECT span(x) FROM thirty WHERE x < 0",
                "-4..6 1.0 6.0 6 true", "-5..5 0.0 6.0 6 true", "null..null NaN 0.0 0 false"));
  }

  @Test
  default void aNullResultIsNeverTakenForThatOfNoRows() {
    assertRows("SELECT zero_if_none(x) FROM thirty", "NULL");
    assertThat(
            engine()
                .errorOf(
                    "SELECT zero_if_none(x), count(DISTINCT k), count(DISTINCT s) FROM thirty"))
        .contains("zero_if_none failed: beside several DISTINCTs");
  }

  @Test
  default void aTableFunctionStandsInFromAndStreams() {
    assertRows(
        "SELECT * FROM pairs('a=1'); SELECT * FROM generate_series(1, 3000000000) LIMIT 2",
        "a\t1",
        "1",
        "2");
    assertRows(
        "SELECT count(*), sum(length(w)) FROM (SELECT * FROM VALUES (3), (200000), (4) v(n)) LATERAL VIEW flood(n) t AS w",
        "200007\t20000700");
    assertThat(engine().errorOf("SELECT count(*) FROM flood(200000, 150000)"))
        .contains("dry at row 150000");
    assertRows("SELECT open_streams()", "0");
  }

  @Test
  default void aConditionLeavesATableFunctionTheRowsOfASortedView() {
    assumeTrue(engine().kind != Engine.SPARK_3_3, "it cannot be told so");
    assertRows(
        "CREATE TEMPORARY VIEW in_order AS SELECT * FROM thirty SORT BY x; SELECT n FROM in_order LATERAL VIEW runs('') r AS run, n WHERE x > 27",
        "30");
  }

  @Test
  default void countersAreAccumulators() {
    engine()
        .run(
            "SELECT counted_below(id - 10), max(number_among(concat('w', id), 1, 1, 1)) FROM range(0, 30, 1, 3)");
    assertThat(engine().send("!counters"))
        .contains("counted_below.below zero=10")
        .anyMatch(line -> line.startsWith("number_among.NumberFormatException="));
  }

  @Test
  default void aCachedResultIsNotUsedUnderAnotherSetting() {
    String query = "SELECT boosted(x) FROM thirty WHERE x = 1";
    engine()
        .run("SET boost.factor=5; CACHE TABLE boosted_once AS " + query + "; SET boost.factor=3");
    assertRows(query, "3");
    engine().run("DROP VIEW boosted_once");
  }

  @Test
  default void aTimeWithoutAZoneKeepsItsClock() {
    assumeTrue(engine().kind != Engine.SPARK_3_3, "it has no such type");
    String gap = "TIMESTAMP_NTZ '2024-03-10 02:30:00'";
    assertRows(
        "SELECT time_text(T), same(T) = T, typeof(same(T))".replaceAll("\\bT\\b", gap),
        "2024-03-10T02:30\ttrue\ttimestamp_ntz");
  }
}
