package io.hivefn.conformance.suite;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.conformance.support.RunningEngine;
import io.hivefn.testkit.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A stateful call over sorted rows is right or refused, and the refusal's advice works. */
interface SortedRowsCases extends OnEngine {
  /** The table's rows in reverse, so that the row of x is number 31 - x. */
  String SORTED = "SELECT * FROM thirty DISTRIBUTE BY x * 0 SORT BY x DESC";

  String NUMBERED = "SELECT k, x, row_no(x) n FROM (" + SORTED + ") s";

  @Test
  default void theRowsArriveInOrder() {
    assertRuns("SELECT x, row_no(x) AS `会话 号` FROM (" + SORTED + ") s", numbered(1, 30));
    assertRuns(
        "SELECT runs(CAST(k AS string)) FROM (SELECT * FROM thirty CLUSTER BY k) s",
        List.of("0\t10", "1\t10", "2\t10"));
    assertRuns("SELECT x, n FROM (" + NUMBERED + ") t WHERE n <= 3", numbered(28, 30));
    assertRightOrRefused("SELECT x, n FROM (" + NUMBERED + ") t WHERE x < 3", numbered(1, 2));
  }

  @Test
  @Tag("slow")
  default void everyKindOfSortIsKept() {
    engine().run("CREATE VIEW sorted_view AS " + SORTED);
    engine().run("CREATE VIEW upper_view AS SELECT x FROM sorted_view");
    for (String source :
        List.of(
            "(SELECT * FROM thirty ORDER BY x DESC) s",
            "(SELECT * FROM thirty ORDER BY x DESC LIMIT 30) s",
            "(SELECT x FROM (" + SORTED + ") s WHERE x > 0) t",
            "sorted_view",
            "default.upper_view")) {
      assertRuns("SELECT x, row_no(x) FROM " + source, numbered(1, 30));
    }
    assertRuns("WITH o AS (" + SORTED + ") SELECT x, row_no() FROM o", numbered(1, 30));
    assertRuns(
        "SELECT x, row_no() FROM (SELECT * FROM (SELECT * FROM thirty ORDER BY x LIMIT 30) a SORT BY x DESC) s",
        numbered(1, 30));
  }

  @Test
  @Tag("slow")
  default void whatFollowsTheCallLeavesItsRowsAlone() {
    String byKey =
        "(SELECT k, x, place_in_run(CAST(k AS string)) n FROM (SELECT * FROM thirty DISTRIBUTE BY k SORT BY k, x) s) t";
    List<String> sessions = rows(1, 30, x -> x % 3 + "\t" + x + "\t" + (x + 2) / 3);
    assertRuns("SELECT k, x, n FROM " + byKey + " ORDER BY k, x", sessions);
    assertRuns("SELECT k, x, n FROM " + byKey + " DISTRIBUTE BY k SORT BY k, x", sessions);
    assertRuns("SELECT k, max(n) FROM " + byKey + " GROUP BY k", rows(0, 2, k -> k + "\t10"));
    assertRuns("SELECT x, n FROM (" + NUMBERED + ") t ORDER BY x LIMIT 2", numbered(1, 2));
    assertRuns(
        "SELECT x, n FROM (" + NUMBERED + ") t WHERE if(x < 3, n, NULL) IS NOT NULL",
        numbered(1, 2));
    engine().run("CREATE TABLE numbered (k int, x bigint, n bigint)");
    assertRuns(
        "INSERT OVERWRITE TABLE numbered " + NUMBERED + "; SELECT x, n FROM numbered",
        numbered(1, 30));
  }

  @Test
  @Tag("slow")
  default void noFilterOrJoinTakesRowsFromTheCall() {
    engine()
        .run(
            "CREATE TABLE two AS SELECT x y FROM thirty WHERE x < 3;"
                + "CREATE VIEW reversed AS "
                + SORTED);
    for (String query :
        List.of(
            "SELECT x, n FROM (SELECT * FROM (NUMBERED) t) u WHERE x < 3 AND n > 0",
            "SELECT x, n FROM (NUMBERED) t WHERE (x = 1 AND n > 1) OR (x = 2 AND n > 2)",
            "SELECT x, max(n) FROM (NUMBERED) t GROUP BY x HAVING x < 3",
            "SELECT x, n FROM (NUMBERED) t JOIN two ON x = y AND y < 3",
            "SELECT x, n FROM (NUMBERED) t WHERE t.x IN (SELECT y FROM two WHERE y < 3)",
            "SELECT x, n FROM (SELECT x, row_no() n FROM reversed) t WHERE x < 3",
            "WITH c AS (NUMBERED) SELECT x, n FROM c WHERE x < 3",
            "SELECT x, n FROM (NUMBERED UNION ALL SELECT k, 9L x, 9L n FROM thirty) t WHERE x < 3",
            "SELECT x, n FROM (SELECT x n, row_no() x FROM reversed) t WHERE n > 28",
            "SELECT x, n FROM (NUMBERED) t LATERAL VIEW explode(array(1)) e AS one WHERE x < 3")) {
      assertRightOrRefused(query.replace("NUMBERED", NUMBERED), numbered(1, 2));
    }
    assertRightOrRefused(
        "CREATE "
            + (engine().kind.isSpark() ? "TEMPORARY " : "")
            + "VIEW filtered AS SELECT x, n FROM ("
            + NUMBERED
            + ") t WHERE x < 3; SELECT * FROM filtered",
        numbered(1, 2));
    assertRightOrRefused(
        "SELECT run, n FROM (SELECT * FROM thirty CLUSTER BY k) s LATERAL VIEW runs(CAST(k AS string)) r AS run, n WHERE k = 1",
        List.of("0\t10"));
    assumeHive();
    assertRightOrRefused(
        "SELECT sum(DISTINCT n), my_sum(CASE WHEN x > 28 THEN n WHEN x > 27 THEN 0L END) FROM (SELECT x, running_sum(x) n FROM (SELECT * FROM thirty ORDER BY x DESC) s) t",
        List.of("9455\t89"));
    assertRightOrRefused(
        "SELECT max(r) FROM (SELECT rank() OVER (PARTITION BY k ORDER BY n) r FROM (SELECT k, running_sum(x) n FROM (SELECT * FROM thirty ORDER BY x DESC) s) t) u",
        List.of("10"));
    assertRightOrRefused(
        "SELECT x, row_no() FROM (" + SORTED + ") s JOIN two ON x = y", List.of("2\t1", "1\t2"));
  }

  @Test
  @Tag("slow")
  default void aCallWithoutASortIsNeverRefused() {
    assertRows(
        "SELECT count(n) FROM (SELECT k, row_no() n FROM (SELECT k FROM thirty GROUP BY k) g) t WHERE k > 0;"
            + "SELECT count(n) FROM (SELECT x, row_no() n FROM thirty) t JOIN (SELECT x y FROM thirty ORDER BY y LIMIT 2) u ON x = y;"
            + "SELECT x, n FROM (SELECT x, row_no() n FROM thirty) t ORDER BY x DESC LIMIT 1",
        "2",
        "2",
        "30\t30");
  }

  private static List<String> numbered(int from, int to) {
    return rows(from, to, x -> x + "\t" + (31 - x));
  }

  private static List<String> rows(int from, int to, IntFunction<String> row) {
    return IntStream.rangeClosed(from, to).mapToObj(row).toList();
  }

  private void assertRuns(String script, List<String> expected) {
    assertThat(followingAdvice(script).map(SortedRowsCases::sorted))
        .as(script)
        .contains(sorted(expected));
  }

  private void assertRightOrRefused(String script, List<String> expected) {
    followingAdvice(script)
        .ifPresent(rows -> assertThat(sorted(rows)).as(script).isEqualTo(sorted(expected)));
  }

  private static List<String> sorted(List<String> rows) {
    return rows.stream().sorted().toList();
  }

  /** The rows, after each SET that a refusal asks for. Empty if it asks for another query. */
  private Optional<List<String>> followingAdvice(String script) {
    List<String> settings = new ArrayList<>();
    while (true) {
      try {
        return Optional.of(engine().runWith(script, settings.toArray(String[]::new)));
      } catch (RunningEngine.Failure e) {
        assertThat(e.reason).contains("it depends on the order of its rows");
        if (engine().kind.isHiveFrom(Engine.HIVE_3_1)) {
          assertThat(e.reason).as("refused while planning").doesNotContainIgnoringCase("task");
        }
        List<String> advised = e.advisedSettings();
        if (advised.isEmpty()) {
          return Optional.empty();
        }
        assertThat(settings).as(e.getMessage()).doesNotContainAnyElementsOf(advised);
        settings.addAll(advised);
      }
    }
  }
}
