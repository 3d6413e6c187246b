package io.hivefn.conformance.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hivefn.testkit.Engine;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Native vector expressions in real plans. */
interface VectorCases extends OnEngine {
  private List<String> plan(String query) {
    return engine().runInTask("EXPLAIN VECTORIZATION EXPRESSION " + query);
  }

  @Test
  default void nativeClassesAgreeWithRowMode() {
    assumeTrue(engine().kind.vectorizes(), "Hive 3 and later");
    Map<String, String> classes = new LinkedHashMap<>();
    classes.put("add_up(n, x)", "AddUpColumnColumn");
    classes.put("add_up(5, twice(m))", "AddUpConstantColumn");
    classes.put("joined('北', s)", "JoinedConstantColumn");
    classes.put("or_else(s, f)", "OrElseColumnColumn");
    classes.put("number_of(s)", "NumberOfColumn");
    classes.put("if(is_even(n), mask_phone(s), wrap(c))", "MaskPhoneColumn");
    classes.put("byte_len(bumped(b))", "BumpedColumn");
    classes.put("padded(x, 5Y)", "PaddedColumnConstant");
    classes.put("opposite(if(x % 2 = 0, 'dark', 'light'))", "OppositeColumn");
    classes.put("regexp_extract_all(s, '([0-9])')", "RegexpExtractAllColumnConstant");
    classes.put("scaled(f, 0.1)", "ScaledColumnConstant");
    classes.put("scaled(f, 2)", "ScaledColumnConstant");
    classes.put("half(m)", "HalfColumn");
    classes.put("next_day_of(born)", "NextDayOfColumn");
    classes.put("next_hour(moment)", "NextHourColumn");
    classes.put("largest(moment, TIMESTAMP '1969-12-31 23:59:58.25')", "LargestColumnConstant");
    classes.put("gap(price, price + price)", "GapColumnColumn");
    classes.put("gap(price + price, 1.5)", "GapColumnConstant");
    classes.put("gap(m, price - 1)", "GapColumnColumn");
    classes.put("sum_all(x, m, 3)", "SumAllColumnColumnConstant");
    classes.put("value_at(map_of(s, x), '')", "ValueAtColumnConstant");
    classes.put("first_n(pieces(s), 2)", "FirstNColumnConstant");
    classes.put("mirrored(named_struct('x', m, 'label_text', s))", "MirroredColumn");
    classes.put("with_bit(b, x)", "WithBitColumnColumn");
    classes.put("loose_sum(s, 1)", "LooseSumColumnConstant");
    classes.put("as_type(m, 'decimal(5,1)')", "AsTypeColumnConstant");
    classes.put("floor_above(CAST(m % 5 AS int), 2)", "FloorAboveColumnConstant");
    classes.put("spelled(c)", "SpelledColumn");
    classes.put("framed(s, n)", "FramedColumnColumn");
    classes.put("either_of(s, price, 1.5)", "EitherOfColumnColumnConstant");
    classes.put("either_of(upper(s), n, m)", "EitherOfColumnColumnColumn");
    classes.put("first_present(m, n, 7)", "FirstPresentColumnColumnConstant");
    classes.put("width_of(m)", "WidthOfColumn");
    classes.put("width_of(x)", "WidthOfColumn");
    for (String format : formats().stream().filter(format -> !format.equals("textfile")).toList()) {
      engine()
          .run(
              "CREATE TABLE batches_"
                  + format
                  + " STORED AS "
                  + format
                  + " AS SELECT x, if(x % 7 = 0, NULL, x - 9) n, CAST(x DIV 2000 AS int) m,"
                  + " CAST(x / 4 AS float) f, CASE x % 5 WHEN 0 THEN NULL WHEN 1 THEN '' WHEN 2 THEN concat('中', x) ELSE CAST(13800000000 + x AS string) END s,"
                  + " CAST(date_add('1969-12-01', CAST(x AS int)) AS date) born, CAST(concat('1969-12-31 23:59:', 10 + x % 50, '.', x) AS timestamp) moment, CAST(x / 8 AS decimal(9,3)) price,"
                  + " CAST('c' AS char(3)) c, unhex(hex(x)) b FROM (SELECT generate_series(1, 5000) AS x) t");
      String query =
          "SELECT "
              + String.join(", ", classes.keySet())
              + " FROM batches_"
              + format
              + " WHERE finds(s, '[1-4]$') OR is_even(n)";
      assertThat(String.join("\n", plan(query)))
          .contains(classes.values())
          .contains("FilterFindsColumnConstant", "FilterIsEvenColumn")
          .doesNotContainPattern(
              "VectorUDFAdaptor\\((add_up|scaled|joined|or_else|number_of|is_even|mask_phone|wrap|finds)");
      List<String> inRowMode =
          engine()
              .runWith(
                  query,
                  "hive.vectorized.execution.enabled=false/true",
                  "hive.fetch.task.conversion=none/more");
      assertThat(inRowMode).hasSizeBetween(2000, 4000);
      assertThat(engine().runInTask(query)).isEqualTo(inRowMode);
    }
  }

  @Test
  default void theAdaptorIsGivenNoResultThatPilesUp() {
    assumeTrue(engine().kind.vectorizes(), "Hive 3 and later");
    assertThat(String.join("\n", plan("SELECT sum_all(x, x, x, x) FROM thirty")))
        .contains("VectorUDFAdaptor(sum_all");
    for (String call :
        List.of(
            "thirds(x, x, x, x)",
            "map_concat(map_of('a', x), map_of('b', x), map_of('c', x), map_of('d', x))",
            "largest(%1$s, %1$s, %1$s, %1$s)".formatted("named_struct('a', s)"))) {
      assertThat(String.join("\n", plan("SELECT " + call + " FROM thirty")))
          .doesNotContain("VectorUDFAdaptor");
    }
  }

  @Test
  default void onlyHive4ComputesAnArrayArgumentInItsAdaptor() {
    assumeTrue(engine().kind.vectorizes(), "Hive 3 and later");
    boolean isHive4 = engine().kind.isHiveFrom(Engine.HIVE_4_0);
    for (String call :
        List.of(
            "first_n(split(s, 'w'), 2)",
            "wrap(split(s, 'w')[0])",
            "all_spelled(x, x, x, split(s, 'w'))")) {
      assertThat(plan("SELECT " + call + " FROM thirty").toString().contains("split(s, 'w')) ->"))
          .as(call)
          .isEqualTo(isHive4);
    }
  }

  @Test
  default void subscriptsAndConditionsSurviveBatchesThatRepeat() {
    assumeTrue(engine().kind.vectorizes(), "Hive 3 and later");
    engine()
        .run(
            "CREATE TABLE runs STORED AS orc AS SELECT CASE CAST(x DIV 1024 AS int) WHEN 0 THEN NULL WHEN 2 THEN 7 ELSE x END n"
                + " FROM (SELECT generate_series(0, 4095) AS x) t");
    for (String calls :
        List.of(
            "map_of('a', n)['a'], array_repeat(n, 2)[1]",
            "if(is_even(n), 1, 2), if(is_even(-n), 1, 2)")) {
      String query = "SELECT " + calls + " FROM runs";
      List<String> inRowMode =
          engine().runWith(query, "hive.vectorized.execution.enabled=false/true");
      assertThat(inRowMode).hasSize(4096);
      assertThat(engine().runInTask(query)).as(query).isEqualTo(inRowMode);
    }
  }

  @Test
  default void eachRowGetsItsOwnCopyOfAConstant() {
    String query =
        "SELECT drained(array(1L), array(1L, 2L), map('a', x)), drained(array(x), array(1L, 2L), map('a', 5L)) FROM thirty WHERE x < 3";
    String[] expected =
        IntStream.of(1, 2)
            .mapToObj(
                "[1] [1, 2] {a=%d} [1, 0] [2] {a=0}\t[%<d] [1, 2] {a=5} [%<d, 0] [2] {a=0}"
                    ::formatted)
            .toArray(String[]::new);
    assertRows(query, expected);
    assertRows(engine().runInTask(query), expected);
  }

  @Test
  default void nullConstantsAreNullInBatches() {
    assumeHive();
    assertRows(
        engine()
            .runInTask(
                "SELECT add_up(x, CAST(NULL AS bigint)), or_else(s, CAST(NULL AS double)) FROM thirty WHERE x = 1"),
        "NULL\tw1");
  }

  @Test
  default void nonDeterministicCallsNeverRepeat() {
    for (String call :
        List.of(
            "tick(), tick(1), tick(x * 0)",
            "tick(CAST(NULL AS bigint))",
            "tick_on(DATE '2020-01-01')",
            "tick_wide(1, 2, 3, 4)")) {
      List<String> rows = engine().runInTask("SELECT " + call + " FROM thirty");
      assertThat(rows).hasSize(30);
      assertThat(rows.stream().flatMap(row -> Arrays.stream(row.split("\t"))))
          .as(call)
          .doesNotHaveDuplicates();
    }
    if (engine().kind.vectorizes()) {
      assertThat(String.join("\n", plan("SELECT tick(1), tick() FROM thirty")))
          .contains("TickConstant", "TickAlone");
    }
  }

  @Test
  default void aBatchMayHaveNoElementAtAll() {
    engine()
        .run(
            "CREATE TABLE hollow STORED AS PARQUET AS SELECT if(x > 0, NULL, array(x)) longs,"
                + " if(x > 0, NULL, array(x / 2)) doubles, if(x > 0, NULL, array(s)) texts,"
                + " if(x > 0, NULL, array(CAST(x AS decimal(9,2)))) decimals, if(x > 0, NULL, map(s, x)) pairs FROM thirty");
    assertRows(
        "SELECT count(array_sum(longs)), count(array_sum(doubles)), count(first_n(texts, 1)[0]), count(first_n(decimals, 1)[0]), count(value_at(pairs, 'w1')) FROM hollow",
        "0\t0\t0\t0\t0");
  }
}
