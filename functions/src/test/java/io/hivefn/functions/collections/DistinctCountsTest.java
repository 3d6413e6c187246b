package io.hivefn.functions.collections;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DistinctCountsTest {
  @ParameterizedTest
  @ValueSource(ints = {10, 1_000, 3_000, 200_000})
  void isCloseAndTheSameHoweverItIsSplit(int distinct) {
    DistinctCounts.Sketch whole = new DistinctCounts.Sketch();
    List<DistinctCounts.Sketch> parts =
        Stream.generate(DistinctCounts.Sketch::new).limit(3).toList();
    for (long i = 0; i < 2L * distinct; i++) {
      DistinctCounts.hllCount(whole, i % distinct);
      DistinctCounts.hllCount(parts.get(i % 10 == 0 ? 0 : i < distinct ? 1 : 2), i % distinct);
    }
    DistinctCounts.Sketch merged = new DistinctCounts.Sketch();
    parts.forEach(part -> merged.merge(DistinctCounts.Sketch.fromPartial(part.toPartial())));
    assertThat(merged.result())
        .isEqualTo(whole.result())
        .isCloseTo(distinct, org.assertj.core.data.Percentage.withPercentage(3));
  }
}
