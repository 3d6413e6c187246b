package io.hivefn.conformance.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hivefn.conformance.support.Calls;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Decimals, dates and timestamps, on which the engines differ most. */
interface TemporalCases extends OnEngine {
  String WIDE = "1234567890123456789012340";

  @Test
  default void datesAndDecimalsCrossInEveryMode() {
    // Spark's timestamps end at microseconds.
    String fraction = engine().kind.isSpark() ? ".123456" : ".123456789";
    new Calls("moments")
        .add("2020-01-02", "next_day_of(?)", "DATE '2020-01-01'")
        .add("1969-12-31", "day_text(?)", "DATE '1969-12-31'")
        .add("1900-01-02", "next_day_of(?)", "'1900-01-01'")
        .add("2020-01-31", "day_text()")
        .add("2020-03-01", "next_day_of(?)", "'2020-2-29 10:00:00'")
        .add("NULL", "next_day_of(?)", "'2021-02-29'")
        .add("[2020-01-01]", "wrap(?)", "DATE '2020-01-01'")
        .add("2020-01-01T00:00", "time_text(?)", "DATE '2020-01-01'")
        .add(
            "2020-07-01T23:59:59" + fraction,
            "time_text(?)",
            "TIMESTAMP '2020-07-01 23:59:59" + fraction + "'")
        .add(
            "2020-01-02 00:30:00" + fraction,
            "CAST(next_hour(?) AS string)",
            "TIMESTAMP '2020-01-01 23:30:00" + fraction + "'")
        .add("NULL", "time_text(?)", "'noon'")
        .add("1.24", "price(?)", "1.235BD")
        .add("北京", "echo(?)", "'北京'")
        .check(engine(), formats());
  }

  @Test
  default void ancientDatesKeepTheirDay() {
    assertRows(
        "SELECT day_text(DATE '1000-06-15'), day_text(next_day_of('1000-06-15')), CAST(next_day_of('1000-06-15') AS string)",
        "1000-06-15\t1000-06-16\t1000-06-16");
  }

  @Test
  default void wideDecimalsKeepTheirDigits() {
    engine()
        .run(
            "CREATE TABLE wide (d decimal(38,0), m decimal(6,2), n decimal(6,2)) STORED AS ORC;"
                + "INSERT INTO TABLE wide SELECT CAST('"
                + WIDE
                + "' AS decimal(38,0)), 1.5, 2 FROM thirty WHERE x = 1");
    assertRows(
        engine().runInTask("SELECT dec_text(d), wide_next(d) FROM wide"),
        WIDE + "\t" + WIDE.replaceFirst("0$", "1"));
    // Hive 4's adaptor would pass n + n in the place of m.
    assertRows(engine().runInTask("SELECT price(m, n + n) FROM wide"), "6.00");
    String literal = "SELECT price(m * 0, " + WIDE + "BD) FROM wide";
    if (isWrapped()) {
      assertThat(engine().errorOf("SELECT same(d) FROM wide"))
          .contains("the value does not fit decimal(38,18)");
      assertThat(engine().errorOf(literal)).contains("the constant does not fit decimal(38,18)");
    } else {
      assertRows(engine().runInTask("SELECT same(d) FROM wide"), WIDE);
      assertRows(engine().runInTask(literal), "0.00");
    }
    assertThat(engine().errorOf("SELECT price(m, 100) FROM wide"))
        .contains("price failed: the result: the value does not fit decimal(4,2)");
  }

  @Test
  default void timestampsAreThoseOfSparksSession() {
    assumeTrue(engine().kind.isSpark(), "Spark only");
    engine().run("SET spark.sql.session.timeZone=Asia/Kolkata");
    try {
      String times = " FROM (SELECT timestamp_seconds(x) t FROM thirty WHERE x = 1)";
      for (String way : List.of("", "!iterate ")) {
        assertRows(
            way + "SELECT time_text(t), unix_seconds(next_hour(t))" + times,
            "1970-01-01T05:30:01\t3601");
        assertRows(way + "SELECT ledger(t, 1)[0]" + times, "1970-01-01T05:30:01=1");
        assertRows(way + "SELECT pairs(t)" + times, "1970-01-01 05:30:01\tNULL");
      }
      engine().run("SET spark.sql.session.timeZone=Europe/Berlin");
      assertRows(
          "SELECT size(top_n(t, 5)), sum(unix_seconds(same(t)) - 1603585800) FROM (SELECT timestamp_seconds(1603585800 + (x - 1) * 3600) t FROM thirty WHERE x <= 2)",
          "2\t3600");
    } finally {
      engine().run("RESET spark.sql.session.timeZone");
    }
  }
}
