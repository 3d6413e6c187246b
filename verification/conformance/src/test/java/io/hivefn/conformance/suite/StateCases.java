package io.hivefn.conformance.suite;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

/** A state arrives as it left, or the query fails and names the field. */
interface StateCases extends OnEngine {
  /** Each half goes through a task of its own. */
  String HALVES =
      " FROM (SELECT x FROM thirty WHERE x IN (7, 8) UNION ALL SELECT x FROM thirty_text WHERE x IN (1, 2)) t";

  @Test
  default void lateAndNestedCollectionsKeepTheirKind() {
    assertRows(
        "SELECT two_smallest(x), two_smallest(9 - x), in_order(x), in_order(9 - x), in_order(x, 'descending'), in_order(9 - x, 'descending')"
            + HALVES,
        "[1,2]\t[1,2]\t[1,2,7,8]\t[1,2,7,8]\t[8,7,2,1]\t[8,7,2,1]");
  }

  @Test
  default void sharedObjectsAndOddTextArriveIntact() {
    assertRows("SELECT oddity('none') FROM thirty", "[2, 1] true 0 55357");
  }

  @Test
  default void whatCannotArriveIsNamedEvenWithOneTask() {
    Map.of(
            "two_smallest(x, 'lambda')",
                "field heap: this java.util.PriorityQueue with its own comparator",
            "in_order(x, 'wrapped')",
                "field sets: this java.util.Collections$SynchronizedSet would not",
            "oddity('subclass')", "field last: this io.hivefn.conformance.States$1 would",
            "oddity('access order')", "field recent: this java.util.LinkedHashMap would not",
            "oddity('other comparator')",
                "field by_key: this java.util.TreeSet with its own comparator")
        .forEach(
            (call, error) ->
                assertThat(engine().errorOf("SELECT " + call + " FROM thirty"))
                    .contains("failed: the state: " + error));
  }

  @Test
  default void aStateMayKeepAText() {
    assertRows(
        "SELECT k, least_text(s) FROM thirty GROUP BY k ORDER BY k", "0\tw12", "1\tw1", "2\tw11");
  }

  @Test
  default void aggregatesStandBesideCountDistinct() {
    assertRows(
        "SELECT count(DISTINCT s), hll_count(s), my_sum(x), smallest(x) FROM thirty",
        "30\t30\t465\t[1,2]");
  }

  @Test
  default void smallStatesAreNotFlushedEarly() {
    assumeHive();
    assertRows(
        engine()
            .runWith(
                "SELECT sum(n) FROM (SELECT partials(x) n FROM (SELECT generate_series(1, 300000) AS x) t GROUP BY x % 100001) g",
                "hive.groupby.mapaggr.checkinterval=100000000/100000"),
        "100001");
  }

  @Test
  default void aThousandGroupsGiveAThousandPartials() {
    assumeHive();
    assertRows(
        "SELECT sum(n) FROM (SELECT partials(x) + 0 * partials(-x) n FROM (SELECT generate_series(1, 300000) AS x) t GROUP BY x % 1000) g",
        "1000");
  }
}
