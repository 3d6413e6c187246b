package io.hivefn.conformance.suite;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.hivefn.conformance.support.Project;
import io.hivefn.testkit.Catalog;
import io.hivefn.testkit.Engine;
import io.hivefn.testkit.ExampleCall;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The shipped library. */
interface LibraryCases extends OnEngine {
  @TestFactory
  default Stream<DynamicTest> examples() throws IOException {
    return Catalog.of(Project.LIBRARY).examples().stream()
        .map(
            example ->
                dynamicTest(
                    example.toString(),
                    () -> assertRows(ours(example.query()), example.result().split("\n", -1))));
  }

  /** Those of single values, in two queries: one call in row mode would take all others with it. */
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  default void examplesOnColumns(boolean areNative) throws IOException {
    assumeTrue(engine().kind.vectorizes(), "Hive 3 and later");
    List<ExampleCall> examples =
        Catalog.of(Project.LIBRARY).examples().stream()
            .filter(example -> example.runsOnColumns() && example.isScalar())
            .filter(example -> example.nativeClass().isPresent() == areNative)
            .toList();
    List<String> columns = new ArrayList<>();
    List<String> calls = new ArrayList<>();
    for (ExampleCall example : examples) {
      UnaryOperator<String> apart =
          sql -> sql.replaceAll("\\bc(\\d)\\b", "c" + calls.size() + "_$1");
      columns.add(apart.apply(example.createArgumentTable("t").split("AS SELECT ", 2)[1]));
      calls.add(apart.apply(example.queryOnColumns("t").replaceAll("^SELECT | FROM t$", "")));
    }
    String table = "examples_" + areNative;
    engine()
        .run(
            ours(
                "CREATE TABLE "
                    + table
                    + " STORED AS ORC AS SELECT "
                    + String.join(", ", columns)));
    String query = ours("SELECT " + String.join(", ", calls) + " FROM " + table);
    if (areNative && engine().kind.isHiveFrom(Engine.HIVE_4_0)) {
      assertThat(String.join("\n", engine().runInTask("EXPLAIN VECTORIZATION EXPRESSION " + query)))
          .contains(examples.stream().map(example -> example.nativeClass().orElseThrow()).toList());
    }
    assertRows(
        engine().runInTask(query),
        examples.stream().map(ExampleCall::result).collect(joining("\t")));
  }

  @Test
  default void aggregatesMergeTheirPartials() {
    String parts =
        "(SELECT k, x, s FROM thirty WHERE x <= 3 UNION ALL SELECT k, x, s FROM thirty_text WHERE x BETWEEN 4 AND 6) t";
    assertRows(
        ours(
            "SELECT max_by(s, x), min_by(s, x), count_if(k = 0), bool_and(x < 6), bool_or(x = 1), top_by(s, k, 3),"
                + " collect_sorted(x, if(x = 5, NULL, k)), map_sum(map('a', x))['a'], map_sum(map(1, x / 2))[1],"
                + " map_sum(map(1, CAST(x AS decimal(2,1))))[1], window_funnel(4, x, x < 3, k = 0, x = 6, x = 7), window_funnel_strict(9, x, k = 0, k = 0, k = 0),"
                + " retention(x = 1, x = 6, x = 7), rb_to_array(rb_build_agg(k - 1)),"
                + " rb_cardinality(rb_or_agg(rb_build(array(x, 9L)))), rb_to_array(rb_and_agg(rb_build(array(x, 9L)))),"
                + " hll_sketch_estimate(hll_sketch_agg(s, 10)) FROM "
                + parts),
        "w6\tw1\t2\tfalse\ttrue\t[\"w2\",\"w5\",\"w1\"]\t[5,3,6,1,4,2]\t21\t10.5\t21.0\t3\t2\t[true,true,false]\t[-1,0,1]\t7\t[9]\t6");
  }

  @Test
  default void newWordsAddUpAcrossTasks() {
    String review =
        "concat(substr('今天味道包装速度商家已经', CAST(x % 6 * 2 + 1 AS int), 2), WORD, s, '朋友觉得非常新鲜')";
    assertRows(
        "SELECT w[0].word, w[0].count FROM (SELECT new_words(review, 5) w FROM (SELECT "
            + review.replace("WORD", "'卷饼，'")
            + " review FROM thirty UNION ALL SELECT "
            + review.replace("WORD", "if(k = 0, NULL, '卷饼')")
            + " review FROM thirty_text) t) u",
        "卷饼\t50");
  }

  @Test
  default void workdaysComeFromAFile() {
    engine()
        .run(
            "ADD FILE "
                + engine().write("files/days.txt", "2024-10-01 holiday\n2024-10-12 workday\n"));
    assertRows(
        engine()
            .runInTask(
                "SELECT is_workday(20241000 + x, 'days.txt'), add_workdays('2024-09-30', CAST(x AS int), 'days.txt') FROM thirty WHERE x = 12"),
        "true\t2024-10-16");
  }

  @Test
  default void aFunnelReadsTimesInTextAndRefusesDates() {
    String funnel = "SELECT window_funnel(2, TIME, x = 1, x = 3, x = 4) FROM thirty WHERE x < 9";
    for (String time :
        List.of(
            "concat('2025-03-01T08:00:0', x, 'Z')",
            "CAST(1740816000 + x AS string)",
            "datediff(concat('2025-03-0', x), '1970-01-01')")) {
      assertRows(funnel.replace("TIME", time), "2");
    }
    assertThat(engine().errorOf(funnel.replace("TIME", "CAST(concat('2025-03-0', x) AS date)")))
        .contains("window_funnel", "time is a date");
    assertThat(
            engine()
                .errorOf(
                    "SELECT session_id(CAST(concat('2025-03-0', x) AS date), 7) OVER (ORDER BY x) FROM thirty WHERE x = 1"))
        .contains("session_id", "time is a date");
  }

  @Test
  default void errorsNameTheArgument() {
    Map.of(
            "rb_cardinality(unhex('FFFFFFFFFFFFFF7F'))", "the bytes are not a bitmap",
            "hll_sketch_estimate(unhex('00'))", "sketch is not a HyperLogLog sketch",
            "generate_series('20240230', '20240301')", "start must be a date",
            "from_json('{}', 'map<int,int>')", "the keys of a map must be strings",
            "convert_coordinates(1, 2, 'gps', 'bd09')", "is none of WGS-84",
            "array_sum(array(9223372036854775807L, 1L))", "the sum of array does not fit")
        .forEach(
            (call, error) -> assertThat(engine().errorOf(ours("SELECT " + call))).contains(error));
  }

  @Test
  default void twoDictionariesInOneQueryDoNotMix() {
    engine()
        .run(
            "ADD FILE "
                + engine().write("files/one.txt", "跨年盲盒\n")
                + "; ADD FILE "
                + engine().write("files/other.txt", "云闪送\n"));
    String text = "concat('跨年盲盒和云闪送', substr(s, 9))";
    List<String> words =
        List.of(
            engine()
                .runInTask(
                    "SELECT ansjSeg(TEXT, 0, 'one.txt'), ansj_seg(TEXT, false, 'other.txt', '', 'dic'), ansj_seg(TEXT) FROM thirty WHERE x = 1"
                        .replace("TEXT", text))
                .get(0)
                .split("\t", -1));
    assertThat(words.get(0)).contains("\"跨年盲盒\"").doesNotContain("云闪送");
    assertThat(words.get(1)).contains("\"云闪送\"").doesNotContain("跨年盲盒");
    assertThat(words.get(2)).doesNotContain("跨年盲盒", "云闪送");
  }

  @Test
  default void aBadGroupIsNamed() {
    assertThat(engine().errorOf(ours("SELECT regexp_extract_all('b', '(b)', 2)")))
        .contains("the regex '(b)' has no group 2");
  }
}
