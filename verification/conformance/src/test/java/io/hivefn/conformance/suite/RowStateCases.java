package io.hivefn.conformance.suite;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.testkit.Engine;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Scalar and table functions with a {@code @State}. */
interface RowStateCases extends OnEngine {
  @Test
  default void aStatefulCallRunsOnceForEachRow() {
    String query =
        "SELECT row_no(), row_no(), row_no(7), row_no(x * 0), row_no() + 0, count_from(1), running_sum(1) FROM thirty";
    List<String> expected =
        IntStream.rangeClosed(1, 30)
            .mapToObj(n -> String.join("\t", Collections.nCopies(7, "" + n)))
            .toList();
    assertThat(engine().run(query)).isEqualTo(expected);
    assertThat(engine().runInTask(query)).isEqualTo(expected);
    String inBatches =
        "SELECT row_no(), row_no(), row_no(7), row_no(x * 0), running_sum(1) FROM thirty";
    assertThat(engine().runInTask(inBatches)).last().isEqualTo("30\t30\t30\t30\t30");
    if (engine().kind.vectorizes()) {
      assertThat(engine().runInTask("EXPLAIN VECTORIZATION EXPRESSION " + inBatches))
          .anyMatch(line -> line.contains("RowNoAlone"));
    }
    assertRows(
        "SELECT row_no(), count_from(5); SELECT max(n) FROM (SELECT row_no() n FROM thirty) t",
        "1\t5",
        "30");
  }

  @Test
  default void aStatefulCallSeesTheRowsOfOtherBranches() {
    assumeHive();
    String inIf =
        "SELECT max(a) FROM (SELECT if(x > 28, row_no(), 0L) a FROM thirty) t; SELECT max(a) FROM (SELECT if(x > 28, running_sum(x) + 0, 0L) a FROM thirty) t";
    if (engine().kind.isHiveFrom(Engine.HIVE_4_1)) {
      assertThat(engine().errorOf(inIf)).contains("cannot be used inside of CASE");
    } else {
      assertRows(inIf, "30", "465");
    }
    assertThat(engine().errorOf("SELECT x FROM thirty WHERE row_no() > 1"))
        .contains("only be invoked in the SELECT list");
    assertThat(
            engine()
                .errorOf(
                    "SELECT CASE WHEN x > 28 THEN row_no() WHEN x > 9 THEN 0L END FROM thirty"))
        .contains("cannot be used inside of CASE");
  }

  @Test
  default void aStateMayKeepTheTextOfARow() {
    String query = "SELECT previous_text(s) FROM thirty";
    List<String> expected =
        IntStream.range(0, 30).mapToObj(n -> n == 0 ? "NULL" : "w" + n).toList();
    assertThat(engine().run(query)).isEqualTo(expected);
    assertThat(engine().runInTask(query)).isEqualTo(expected);
  }

  @Test
  default void finishGivesTheLastRows() {
    assertRows(
        "SELECT runs(CAST(x DIV 20 AS string)) FROM thirty; SELECT runs(s) FROM thirty WHERE x < 0",
        "0\t19",
        "1\t11");
    assertRows(
        "SELECT s, n FROM thirty LATERAL VIEW runs(CAST(x DIV 20 AS string)) r AS run, n",
        "w20\t19",
        "w30\t11");
    assertRows("SELECT n FROM thirty LATERAL VIEW runs('') r AS run, n WHERE x > 27", "3");
  }

  @Test
  default void aStateIsClosed() {
    List<String> before = engine().run("SELECT open_handles()");
    assertRows(
        "SELECT sunk(x) FROM thirty WHERE x = 1; SELECT sunk_rows(x) FROM thirty WHERE x = 1",
        "true",
        "true");
    assertThat(engine().run("SELECT open_handles()")).isEqualTo(before);
    for (String function : List.of("sunk", "sunk_rows")) {
      assertThat(engine().errorOf("SELECT " + function + "(-x) FROM thirty"))
          .contains("the sink is full");
    }
  }

  @Test
  default void aStateThatFailsToCloseLeavesNothingElseOpen() {
    List<String> before = engine().run("SELECT open_handles()");
    assertThat(
            engine()
                .errorOf(
                    "SELECT sunk(-x), sunk(-k), sunk(x), is_open(x, 'a'), is_open('a', x, x, x) FROM thirty"))
        .contains("the sink is full");
    assertThat(engine().run("SELECT open_handles()")).isEqualTo(before);
  }

  @Test
  default void aStateMayCountAsItCloses() {
    assumeHive();
    assertRows(
        "SELECT max(n) FROM (SELECT counted_at_close(x) n FROM thirty) t; SELECT count_at_close()",
        "30",
        "30");
  }
}
