package io.hivefn.conformance.suite;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.conformance.support.Calls;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Loaders of none or several parameters, shared values, and counters. */
interface LoaderCases extends OnEngine {
  @Test
  default void aLoaderTakesNoneOrSeveralArguments() {
    new Calls("loaders")
        .add("86f7e437", "digest_of(?)", "'a'")
        .add("|a|", "framed(?)", "'a'")
        .add("|a|4", "framed(?, ?)", "'a'", "4")
        .add("3.0", "prepared_twice(?)", "'1.5'")
        .check(engine(), formats());
    assertRows(
        engine().runInTask("SELECT framed('a', if(k = 0, NULL, k)) FROM thirty WHERE x < 6"),
        "|a|1",
        "|a|2",
        "|a|",
        "|a|1",
        "|a|2");
  }

  @Test
  default void callsShareOneCopyOfEachVersionOfAFile() {
    Path file = engine().write("files/shared.txt", "one");
    String query =
        "SELECT shared_copy(x, 'FILE'), shared_copy(k, 'FILE'), same_copy('FILE', x, x, x) FROM thirty WHERE x = 1"
            .replace("FILE", file.toString());
    List<String> before = engine().run("SELECT open_handles()");
    assertThat(Set.copyOf(List.of(engine().runInTask(query).get(0).split("\t"))))
        .singleElement()
        .asString()
        .startsWith("[one] true ");
    assertThat(engine().run("SELECT open_handles()")).isEqualTo(before);
  }

  @Test
  default void countersCountEachRow() {
    assumeHive();
    for (String vectorized : List.of("true", "false")) {
      String totals =
          "SELECT max(counted('clamped', 'below zero', a)), max(counter_value('number_of', 'NumberFormatException', b))";
      assertRows(
          engine()
              .runWith(
                  totals
                      + " FROM (SELECT clamped(x - 11) + clamped(-1) a, number_of(concat('w', x * 0)) b FROM thirty) t",
                  "hive.vectorized.execution.enabled=" + vectorized + "/true"),
          "40\t30");
    }
  }

  @Test
  default void aBatchOfEqualRowsCountsForEachOfThem() {
    assumeHive();
    engine().run("CREATE TABLE equal_rows STORED AS ORC AS SELECT 'w' s, 1 i FROM thirty");
    assertRows(
        "SELECT max(counter_value('number_among', 'NumberFormatException', n)) FROM (SELECT number_among(s, i, i, i) n FROM equal_rows) t",
        "30");
  }

  @Test
  default void aCounterDoesNothingOutsideATask() {
    assertRows("SELECT clamped(-1), clamped(x) FROM thirty WHERE x = 1", "0\t1");
  }
}
