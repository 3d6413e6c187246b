package io.hivefn.conformance.kit;

import static io.hivefn.testkit.HiveExtension.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hivefn.testkit.HiveExtension;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Each kind of function against a class that fails on some rows, on any engine. */
interface ComparisonCases {
  HiveExtension hive();

  default String failureOf(String name, Class<?> oldClass) {
    return assertThatThrownBy(() -> hive().assertSame(name, oldClass))
        .isInstanceOf(AssertionError.class)
        .actual()
        .getMessage();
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
