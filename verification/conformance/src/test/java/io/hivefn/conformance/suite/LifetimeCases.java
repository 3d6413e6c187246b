package io.hivefn.conformance.suite;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What is opened for a task is closed with it, and not before. */
interface LifetimeCases extends OnEngine {
  @Test
  @Tag("slow")
  default void preparedValuesAndStatesLiveAsLongAsEachTask() {
    assumeHive();
    // More tasks than containers, so that those are used again.
    engine().run("CREATE TABLE in_parts (x bigint) PARTITIONED BY (k int) STORED AS ORC");
    engine()
        .run(
            IntStream.range(0, 10)
                .mapToObj(
                    k ->
                        " INSERT INTO TABLE in_parts PARTITION (k=%d) SELECT x WHERE x %% 10 = %<d"
                            .formatted(k))
                .collect(joining("", "FROM thirty", "")));
    List<String> before = engine().run("SELECT open_handles()");
    assertRows(
        engine()
            .runWith(
                "SELECT count(*) FROM in_parts WHERE is_open(x, 'a'); SELECT count(*) FROM in_parts WHERE is_open('a', x, x, x);"
                    + "SELECT max(n) FROM (SELECT count_open('a') OVER (ORDER BY x) n FROM thirty) t",
                RandomCases.severalTasks()),
        "30",
        "30",
        "30");
    assertThat(engine().run("SELECT open_handles()")).isEqualTo(before);
    assertRows(
        engine()
            .runWith(
                "SELECT max(a) FROM (SELECT row_no(x) a FROM in_parts) t; SELECT max(a) FROM (SELECT count_from(1) + 0 * x a FROM in_parts) t;"
                    + "SELECT count(*), max(n) FROM (SELECT runs(substr(x, 9)) AS (run, n) FROM in_parts) t",
                RandomCases.severalTasks()),
        "3",
        "3",
        "10\t3");
  }
}
