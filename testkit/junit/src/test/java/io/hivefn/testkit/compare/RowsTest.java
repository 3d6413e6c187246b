package io.hivefn.testkit.compare;

import static io.hivefn.testkit.HiveExtension.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class RowsTest {
  static List<Arguments> pairs() {
    return List.of(
        arguments(0.1 + 0.2, 0.3, true),
        arguments(Math.nextUp(0.3f), 0.3f, true),
        arguments(Map.of("a", row(0.1 + 0.2, null)), Map.of("a", row(0.3, null)), true),
        arguments(Double.NaN, Double.NaN, true),
        arguments(new byte[] {1}, new byte[] {1}, true),
        arguments(0.3000001, 0.3, false),
        arguments(1e-20, 2e-20, false),
        arguments(Double.POSITIVE_INFINITY, Double.MAX_VALUE, false),
        arguments("0.30000000000000004", "0.3", false),
        arguments(
            new BigDecimal("0.30000000000000004"), new BigDecimal("0.30000000000000000"), false),
        arguments(1L, 1, true),
        arguments(Long.MAX_VALUE, Long.MAX_VALUE - 1, false),
        arguments(Map.of(new byte[] {1}, 1), Map.of(new byte[] {1}, 1), true),
        arguments(Map.of(new byte[] {1}, 1), Map.of(new byte[] {2}, 1), false),
        arguments(row(1, 2), row(2, 1), false),
        arguments(Map.of("a", 1), Map.of("a", 1, "b", 2), false));
  }

  @ParameterizedTest
  @MethodSource("pairs")
  void onlyFloatingPointValuesMayDiffer(Object one, Object other, boolean alike) {
    assertThat(Rows.areAlike(List.of(row(one)), List.of(row(other)))).isEqualTo(alike);
  }

  @Test
  void rowsCountInAnyOrder() {
    List<List<?>> rows = List.of(row(1), row(1), row(2));
    assertThat(Rows.areAlike(rows, List.of(row(2), row(1), row(1)))).isTrue();
    assertThat(Rows.areAlike(rows, List.of(row(2), row(2), row(1)))).isFalse();
    assertThat(Rows.areAlike(rows, List.of(row(2), row(1)))).isFalse();
  }
}
