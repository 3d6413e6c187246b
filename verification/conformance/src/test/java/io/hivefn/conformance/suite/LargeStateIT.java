package io.hivefn.conformance.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hivefn.conformance.support.Setup;
import io.hivefn.testkit.Engine;
import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** States that press on a heap of 900 MB. */
@Tag("engines")
class LargeStateIT extends Session {
  @Override
  Setup launch() {
    return new Setup(Engine.HIVE_4_0, "large-state").flags("-Xmx900m", "-XX:TieredStopAtLevel=4");
  }

  /** One group of two million keys, with which Hive's own collect_set passes. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {"top_n(concat('key', x), 3); 3", "collect_map(concat('key', x), x); 2000000"})
  void reachesTheReducer(String aggregate, String size) {
    assertRows(
        "SELECT size(" + aggregate + ") FROM (SELECT generate_series(1, 2000000) AS x) t", size);
  }

  @ParameterizedTest
  @CsvSource({
    "40, 55000, 20000",
    "40, 40, 27500000",
    "60, 55000, 20000",
    "500, 55000, 20000",
    "100000, 550000, 2000"
  })
  void statesMayExceedTheHeapTogether(int groups, int rows, int bytes) {
    assertRows(
        engine()
            .runWith(
                hoarded(groups, rows, bytes),
                // Or Hive would give up hashing on seeing so many groups, and prove nothing.
                "hive.groupby.mapaggr.checkinterval=100000000/100000",
                "tez.runtime.compress=true/false"),
        groups + "\t1100000000");
  }

  @Test
  void aPartitionOfTenMillionRowsIsStreamed() {
    assertRows(
        "SELECT max(b) FROM (SELECT balance(x) OVER (ORDER BY x) b FROM (SELECT generate_series(1, 10000000) AS x) t) u",
        "50000005000000");
  }

  @Test
  void aGroupThatCannotFitNamesTheFunctionAndLeavesNoFile() throws IOException {
    assertThat(engine().errorOf(hoarded(1, 55_000, 20_000))).contains("hoard ran out of memory");
    assumeTrue(OS.LINUX.isCurrentOs());
    assertThat(engine().openFiles()).isNotEmpty().noneMatch(name -> name.contains(".spill"));
  }

  private static String hoarded(int groups, int rows, int bytes) {
    return "SELECT count(*), sum(size) FROM (SELECT hoard(%d) size FROM (SELECT generate_series(1, %d) AS x) t GROUP BY x %% %d) g"
        .formatted(bytes, rows, groups);
  }
}
