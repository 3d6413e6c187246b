package io.hivefn.conformance.kit;

import static io.hivefn.testkit.HiveExtension.row;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hivefn.testkit.Engine;
import io.hivefn.testkit.HiveExtension;
import io.hivefn.testkit.compare.Literals;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Each kind of function against a class that fails on some rows, on any engine. */
interface ComparisonCases {
  HiveExtension hive();

  Engine engine();

  default String failureOf(String name, Class<?> oldClass) {
    return assertThatThrownBy(() -> hive().assertSame(name, oldClass))
        .isInstanceOf(AssertionError.class)
        .actual()
        .getMessage();
  }

  /** With those that need an escape or a cast. */
  @Test
  @Tag("slow")
  default void aPastedValueIsTheValueOfItsType() {
    Map<String, List<?>> values =
        Map.of(
            "string", row("", "\\%_\\n", "a;b'\"\n\t\r\0" + "1", "${x}", "😀 中", null),
            "tinyint", row(Byte.MIN_VALUE, (byte) -1),
            "int", row(Integer.MIN_VALUE, Integer.MAX_VALUE),
            "bigint", row(Long.MIN_VALUE, 1L),
            "double", row(Double.NaN, Double.NEGATIVE_INFINITY, Double.MIN_VALUE, -1.5),
            "decimal(5,2)", row(new BigDecimal("-1.50")),
            "timestamp", row(LocalDateTime.of(2020, 2, 29, 23, 59, 59, 999_999_000)),
            "array<date>", row(row(LocalDate.of(2020, 2, 29), null), null),
            "map<string,string>", row(Map.of(), Map.of("a", "b"), null),
            "struct<a:float,b:array<string>>", row(Map.of("a", 0.1f, "b", List.of()), null));
    Literals literals = new Literals(engine());
    values.forEach(
        (type, all) ->
            assertThat(
                    hive()
                        .query(
                            all.stream()
                                .map(
                                    each ->
                                        literals.of(
                                            TypeInfoUtils.getTypeInfoFromTypeString(type), each))
                                .collect(joining(", ", "SELECT ", "")))
                        .get(0))
                .as(type)
                .isEqualTo(all));
  }

  @Test
  @Tag("slow")
  default void scalarsAreComparedPastAnError() {
    assertThat(failureOf("twice", OldClasses.ExactTwice.class))
        .containsPattern("Tried \\d+ rows: \\d+ gave a value on both sides, and 4 differ")
        .contains(
            "SELECT old_twice(2147483646), new_twice(2147483646);\n"
                + "-- old: error: java.lang.ArithmeticException: integer overflow\n-- new: -4");
  }

  @Test
  @Tag("slow")
  default void aggregatesAreComparedPastAnErrorInAMerge() {
    assertThat(failureOf("my_sum", OldClasses.ExactSum.class))
        .containsPattern("in [\\d,]+ groups: [\\d,]{5} gave a value on both sides")
        .contains(
            "L) AS (c0) UNION ALL SELECT stack(1, ",
            "-- old: error: java.lang.ArithmeticException");
  }

  @Test
  @Tag("slow")
  default void windowFunctionsAreComparedForEachPartition() {
    hive().assertSame("line_no", org.apache.hadoop.hive.ql.udf.generic.GenericUDAFRowNumber.class);
    String report = failureOf("balance", OldClasses.Balance.class);
    assertThat(report)
        .containsPattern("groups: [\\d,]{5} gave a value on both sides")
        .contains("-- old: in the last row, 0\n-- new: in the last row, NULL")
        .doesNotContain("error");
    hive().execute(report.substring(report.indexOf("CREATE TEMPORARY")));
  }

  @Test
  @Tag("slow")
  default void tableFunctionsAreComparedForEachRowOfAQuery() {
    hive().createTable("texts", "s string", row("a=1,b"), row(""), row("中=\n"), row((Object) null));
    assertThatThrownBy(
            () ->
                hive()
                    .assertSame(
                        "pairs",
                        OldClasses.Pairs.class,
                        "WITH t AS (SELECT s FROM texts) SELECT s FROM t"))
        .hasMessageContaining("Tried 4 rows: 2 gave a value on both sides, and 1 differs.")
        .hasMessageContaining("SELECT old_pairs(CAST(NULL AS string));")
        .hasMessageEndingWith("-- new: []");
  }
}
