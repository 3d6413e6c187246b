package io.hivefn.conformance.suite;

import io.hivefn.conformance.support.EngineKind;
import io.hivefn.conformance.support.Launch;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One group of two million keys, in a heap in which Hive's own collect_set passes. */
@Tag("engines")
class LargeStateIT extends Session {
  @Override
  Launch launch() {
    return new Launch(EngineKind.HIVE40, "large-state")
        .flags("-Xmx900m", "-XX:TieredStopAtLevel=4");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {"top_n(concat('key', x), 3); 3", "collect_map(concat('key', x), x); 2000000"})
  void reachesTheReducer(String aggregate, String size) {
    assertRows(
        "SELECT size(" + aggregate + ") FROM (SELECT generate_series(1, 2000000) AS x) t", size);
  }
}
