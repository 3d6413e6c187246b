package io.hivefn.conformance.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hivefn.conformance.support.Library;
import io.hivefn.conformance.support.Printed;
import io.hivefn.conformance.support.RunningEngine;
import io.hivefn.testkit.Engine;
import java.util.List;

/** A group of tests that runs on any engine, which has the fixtures and the library registered. */
interface OnEngine {
  RunningEngine engine();

  /** The storage formats to try. The default engine tries them all. */
  default List<String> formats() {
    return engine().kind == Engine.HIVE_4_0
        ? List.of("orc", "textfile", "parquet")
        : List.of("orc");
  }

  default void assertRows(List<String> actual, String... expected) {
    assertThat(Printed.comparable(engine().kind, actual))
        .containsExactlyElementsOf(Printed.comparable(engine().kind, List.of(expected)));
  }

  default void assertRows(String script, String... expected) {
    assertRows(engine().run(script), expected);
  }

  /** SQL in which each name of the library's calls the library's function. */
  default String ours(String sql) {
    return Library.ours(engine().kind, sql);
  }

  /** Whether Spark calls the functions through its wrapper for Hive's. */
  default boolean isWrapped() {
    return false;
  }

  default void assumeHive() {
    assumeTrue(!engine().kind.isSpark(), "Hive only");
  }
}
