package io.hivefn.conformance.suite;

import io.hivefn.conformance.support.Calls;
import io.hivefn.conformance.support.Setup;
import io.hivefn.testkit.Engine;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A JVM with little memory, a zone west of UTC and no Unicode in its default charset. */
@Tag("slow")
class SmallJvmIT extends Session {
  @Override
  Setup launch() {
    return new Setup(Engine.HIVE_4_0, "small-jvm")
        .flags(
            "-Xmx512m",
            "-XX:TieredStopAtLevel=4",
            "-Duser.timezone=America/New_York",
            "-Dfile.encoding=US-ASCII");
  }

  @Test
  void textAndTimesDoNotDependOnTheJvm() {
    new Calls("odd")
        .add("北京2020-01-02", "join_all('', ?, next_day_of(?))", "'北京'", "DATE '2020-01-01'")
        .add("北京", "echo(?)", "'北京'")
        .add("2020-03-08T02:30", "time_text(next_hour(?))", "'2020-03-08 01:30:00'")
        .check(engine(), List.of("orc"));
  }

  /** 100,000 groups of 10 KB, whose rows come one for each group, group by group, or in turns. */
  @ParameterizedTest
  @CsvSource({"100000, 10240, x", "1000000, 1024, (x - 1) DIV 10", "1000000, 1024, x % 100000"})
  void mapSideAggregationFlushesInTime(int rows, int bytes, String group) {
    assertRows(
        engine()
            .runWith(
                "SELECT count(*), sum(size) FROM (SELECT hoard("
                    + bytes
                    + ") size FROM (SELECT generate_series(1, "
                    + rows
                    + ") AS x) t GROUP BY "
                    + group
                    + ") g",
                // Or Hive would give up hashing on seeing so many groups, and prove nothing.
                "hive.groupby.mapaggr.checkinterval=100000000/100000",
                "tez.runtime.compress=true/false"),
        "100000\t1024000000");
  }

  /** The groups first rest at a thousand, where Hive asks for a size on every row. */
  @Test
  void groupsStillFitAfterTheEstimatesHaveRunOut() {
    assertRows(
        engine()
            .runWith(
                "SELECT count(*), sum(size) FROM (SELECT hoard(if(x > 1000000, 10240, NULL)) size FROM (SELECT generate_series(1, 1100000) AS x) t GROUP BY if(x > 1000000, x, x % 1000)) g",
                "hive.groupby.mapaggr.checkinterval=100000000/100000",
                "tez.runtime.compress=true/false"),
        "101000\t1024000000");
  }

  @Test
  void tenMillionRowsAreStreamed() {
    assertRows(
        "SELECT count(col) FROM (SELECT flood(10000000)) t; SELECT open_streams()",
        "10000000",
        "0");
  }
}
