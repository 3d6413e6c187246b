package io.hivefn.conformance.suite;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.conformance.differential.RandomWindows;
import io.hivefn.testkit.Engine;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Functions with {@code window = true}. */
interface WindowCases extends OnEngine {
  String CALL = "balance(value bigint, [factor int]) OVER (PARTITION BY ... ORDER BY ...)";

  @Test
  default void eachPartitionHasItsOwnStateAndEachRowItsResult() {
    String query =
        "SELECT x, line_no() OVER w, balance(if(x = 3, NULL, x)) OVER w, balance(x, -1) OVER w, balance(s) OVER w,"
            + " filled(if(x = 6, array(s), NULL)) OVER w, trail(s, 2) OVER w, listed_so_far(s, 'FILE') OVER w SUM"
            + " FROM thirty WHERE x <= 6 AND k < 2 WINDOW w AS (PARTITION BY k ORDER BY x DESC)";
    query = query.replace("FILE", engine().write("files/window.txt", "w4").toString());
    List<String> rows =
        List.of(
            "1\t2\t5\t-5\tw4w1\tNULL\t[\"w4\",\"w1\"]\t1",
            "3\t2\tNULL\t-9\tw6w3\t[\"w6\"]\t[\"w6\",\"w3\"]\t0",
            "4\t1\t4\t-4\tw4\tNULL\t[\"w4\"]\t1",
            "6\t1\t6\t-6\tw6\t[\"w6\"]\t[\"w6\"]\t0");
    assertThat(engine().run(query.replace("SUM", ""))).containsExactlyInAnyOrderElementsOf(rows);
    // With this frame Hive does not stream.
    assertThat(engine().run(query.replace("SUM", ", count(x) OVER w")))
        .map(row -> row.substring(0, row.lastIndexOf('\t')))
        .containsExactlyInAnyOrderElementsOf(rows);
  }

  @Test
  default void tiesAndAWindowWithoutPartitionsGiveEachRowItsOwnNumber() {
    assertRows(
        "SELECT count(DISTINCT n), max(n), max(c) FROM (SELECT line_no() OVER (ORDER BY k) n,"
            + " count(x) OVER (ORDER BY k ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) c FROM thirty) t",
        "30\t30\t30");
  }

  @Test
  default void aCallThatIsNoWindowShowsTheRightOne() {
    assertThat(engine().errorOf("SELECT k, balance(x) FROM thirty"))
        .contains("balance is a window function, and needs OVER", CALL);
    assertThat(engine().errorOf("SELECT session_id(k, x, 30) FROM thirty"))
        .contains("session_id(time bigint, gap bigint) OVER (PARTITION BY");
    assertThat(engine().errorOf("SELECT balance(x, 1, 1) OVER (ORDER BY x) FROM thirty"))
        .contains("cannot take 3 arguments", CALL);
    String framed = "SELECT '😀', balance(x) OVER (ORDER BY x ROWS BETWEEN %s) FROM thirty";
    String refusal = "takes no frame. Valid calls: " + CALL;
    assertThat(engine().errorOf(framed.formatted("1 PRECEDING AND CURRENT ROW")))
        .contains(engine().kind.isSpark() ? refusal : "window frame boundary for function balance");
    if (engine().kind.isSpark() || engine().kind.isHiveFrom(Engine.HIVE_3_1)) {
      assertThat(engine().errorOf(framed.formatted("UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING")))
          .contains(refusal);
    }
    assertThat(String.join("\n", engine().run("DESC FUNCTION line_no")))
        .contains("line_no() OVER (PARTITION BY ... ORDER BY ...) - Numbers the rows.");
  }

  @Test
  @Tag("slow")
  default void eachPartitionsStateIsClosed() {
    List<String> before = engine().run("SELECT open_handles()");
    assertRows(
        "SELECT count(if(o, 1, NULL)) FROM (SELECT sunk_in_order(x) OVER (PARTITION BY k ORDER BY x) o FROM thirty) t",
        "30");
    assertThat(engine().run("SELECT open_handles()")).isEqualTo(before);
    assertThat(
            engine()
                .errorOf(
                    "SELECT sunk_in_order(x - 2) OVER (PARTITION BY k ORDER BY x) FROM thirty"))
        .contains("the sink is full");
  }

  /** {@code -Drandom.queries} and {@code -Drandom.seed} say how many and from where. */
  @Test
  @Tag("slow")
  @Timeout(value = 1, unit = TimeUnit.DAYS)
  default void randomQueriesAgreeWithAPlainLoop() {
    RandomWindows windows = new RandomWindows(engine());
    long first = Long.getLong("random.seed", 1);
    for (long seed = first; seed < first + Integer.getInteger("random.queries", 4); seed++) {
      RandomWindows.Case each = windows.caseOf(seed);
      assertThat(engine().runWith(each.query(), each.setting()))
          .as("seed %d: %s", seed, each.query())
          .containsExactlyInAnyOrderElementsOf(each.rows());
    }
  }
}
