package io.hivefn.conformance.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hivefn.conformance.support.EngineKind;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Native vector expressions in real plans. */
interface VectorCases extends OnEngine {
  private List<String> plan(String query) {
    return engine().runInTask("EXPLAIN VECTORIZATION EXPRESSION " + query);
  }

  @Test
  default void nativeClassesAgreeWithRowMode() {
    assumeTrue(engine().kind.hasNativeCalls(), "Hive 2.3 and later");
    Map<String, String> classes = new LinkedHashMap<>();
    classes.put("add_up(n, x)", "AddUpLongColumnLongColumn");
    classes.put("add_up(5, twice(m))", "AddUpLongConstantLongColumn");
    classes.put("scaled(f, 0.1)", "ScaledDoubleColumnDecimalConstant");
    classes.put("scaled(f, 2)", "ScaledDoubleColumnLongConstant");
    classes.put("joined('北', s)", "JoinedStringConstantStringColumn");
    classes.put("or_else(s, f)", "OrElseStringColumnDoubleColumn");
    classes.put("number_of(s)", "NumberOfStringColumn");
    classes.put("if(is_even(n), mask_phone(s), wrap(c))", "MaskPhoneStringColumn");
    classes.put("byte_len(bumped(b))", "BumpedBinaryColumn");
    classes.put("padded(x, 5Y)", "PaddedLongColumnLongConstant");
    classes.put("opposite(if(x % 2 = 0, 'dark', 'light'))", "OppositeStringColumn");
    if (engine().kind != EngineKind.HIVE23) {
      classes.put("regexp_extract_all(s, '[0-9]')", "RegexpExtractAllStringColumnStringConstant");
      classes.put("width_of(m)", "WidthOfLongColumn");
      classes.put("width_of(x)", "WidthOfLongColumn");
    }
    for (String format : formats().stream().filter(format -> !format.equals("textfile")).toList()) {
      engine()
          .run(
              "CREATE TABLE batches_"
                  + format
                  + " STORED AS "
                  + format
                  + " AS SELECT x, if(x % 7 = 0, NULL, x - 9) n, CAST(x DIV 2000 AS int) m,"
                  + " CAST(x / 4 AS float) f, CASE x % 5 WHEN 0 THEN NULL WHEN 1 THEN '' WHEN 2 THEN concat('中', x) ELSE CAST(13800000000 + x AS string) END s,"
                  + " CAST('c' AS char(3)) c, unhex(hex(x)) b FROM (SELECT generate_series(1, 5000) AS x) t");
      String query =
          "SELECT "
              + String.join(", ", classes.keySet())
              + " FROM batches_"
              + format
              + " WHERE finds(s, '[1-4]$') OR is_even(n)";
      assertThat(String.join("\n", plan(query)))
          .contains(classes.values())
          .contains("FilterFindsStringColumnStringConstant", "FilterIsEvenLongColumn")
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
    if (engine().kind.hasNativeCalls()) {
      assertThat(String.join("\n", plan("SELECT tick(1), tick() FROM thirty")))
          .contains("TickLongConstant", "TickAlone");
    }
  }
}
