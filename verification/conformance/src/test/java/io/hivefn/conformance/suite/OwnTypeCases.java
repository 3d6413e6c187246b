package io.hivefn.conformance.suite;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivefn.conformance.support.Calls;
import io.hivefn.testkit.Engine;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The user's own types, and the JDK's that stand for others. */
interface OwnTypeCases extends OnEngine {
  @Test
  default void ownTypesCrossBothWays() {
    new Calls("own_types")
        .add("0101", "hex(with_bit(?, ?))", "unhex('01')", "8")
        .add(
            "[1.3,2.05]",
            "with_tip(?)",
            "array(CAST(1.25 AS decimal(5,2)), CAST(2 AS decimal(5,2)))")
        .add(
            "{\"x\":-3,\"label_text\":\"a\"}",
            "mirrored(?)",
            "named_struct('labelText', 'a', 'x', 3)")
        .add("3", "highest(?, ?)", "3", "array(2)")
        .add("5", "highest(?, ?)", "3", "array(5)")
        .add(
            "{\"name\":\"a\",\"is_on\":false}",
            "toggled(?)",
            "named_struct('name', 'a', 'is_on', true)")
        .add(
            "123e4567-e89b-12d3-a456-426614174001",
            "next_uuid(?)",
            "'123E4567-e89b-12d3-a456-426614174000'")
        .add("85070591730234615847396907784232501249", "squared(?)", "9223372036854775807L")
        .add("{\"key\":2,\"value\":\"a\"}", "flipped(?)", "named_struct('key', 'a', 'value', 2)")
        .add("2020-01-31 12:00:00", "noon_of(CAST(? AS date))", "'2020-01-31'")
        .add("2020-01-31", "day_of_time(?)", "CAST('2020-01-31 23:59:59' AS timestamp)")
        .add("1", "place_of(?, ?)", "'ab'", "'b'")
        .add("NULL", "place_of(?, ?)", "'ab'", "'c'")
        .add("1.5", "mean_of(?)", "array(1L, 2L)")
        .check(engine(), formats());
    assertRows(
        engine().runInTask("SELECT hex(with_bit(unhex('01'), x)) FROM thirty WHERE x < 3"),
        "03",
        "05");
    assertRows(
        "SELECT hex(all_bits(k)), spots_seen(named_struct('x', k, 'label_text', s)) FROM thirty",
        "07\t30");
  }

  @Test
  default void aValueThatDoesNotConvertIsAnError() {
    Map.of(
            "next_uuid('1-1-1-1-1')",
            "argument 1 (id): the text is not a UUID",
            "floor_above(-2147483647 - 1)",
            "argument 1 (floor): the @FromSql method threw java.lang.ArithmeticException",
            "floor_above(13)",
            "argument 1 (floor) became null",
            "squared(1.5BD)",
            "has a fraction",
            "squared(10000000000000000000BD)",
            "does not fit decimal(38,0)",
            "with_tip(array(1.001BD))",
            "element 1: the @FromSql method threw java.lang.ArithmeticException")
        .forEach((call, error) -> assertThat(engine().errorOf("SELECT " + call)).contains(error));
  }

  @Test
  default void intervalsCrossWhereTheEngineHasThem() {
    if (engine().kind == Engine.HIVE_1_1) {
      assertThat(engine().errorOf("SELECT stretched(NULL, x) FROM thirty"))
          .contains("this engine has no type interval_day_time");
      return;
    }
    String day = "INTERVAL '-1 02:03:04.5' DAY TO SECOND";
    String year = "INTERVAL '1-2' YEAR TO MONTH";
    if (isWrapped()) {
      assertThat(engine().errorOf("SELECT millis_in(" + day + ")"))
          .contains("Spark passes a constant interval as NULL");
      day = "if(x > 0, " + day + ", NULL)";
      year = "if(x > 0, " + year + ", NULL)";
    }
    String query =
        "SELECT millis_in(DAY), millis_in(stretched(DAY, x)), millis_in(same(stretched(DAY, x))), java_of(prolonged(YEAR, k)), java_of(largest(YEAR, prolonged(YEAR, -20 * k))),"
            + " java_of(itself(stretched(DAY, x))) FROM thirty WHERE x = 2";
    query = query.replace("DAY", day).replaceAll("YEAR(?! TO)", year);
    String expected =
        "-93784500\t-187569000\t-187569000\tPeriod:P1Y4M\tPeriod:P1Y2M\tDuration:PT-52H-6M-9S";
    assertRows(query, expected);
    assertRows(engine().runInTask(query), expected);
    assertThat(engine().errorOf("SELECT prolonged(" + year + ", 0, 1) FROM thirty"))
        .contains("cannot hold a Period's days");
  }

  @Test
  default void instantsCrossWhereTheEngineHasThem() {
    if (!engine().kind.isSpark() && !engine().kind.isHiveFrom(Engine.HIVE_3_1)) {
      assertThat(engine().errorOf("SELECT instant_at(x) FROM thirty"))
          .contains("this engine has no type timestamp with local time zone");
      assertThat(engine().errorOf("SELECT millis_at(CAST(x AS timestamp)) FROM thirty"))
          .contains("which this engine lacks");
      return;
    }
    String setting =
        engine().kind.isSpark() ? "SET spark.sql.session.timeZone=" : "SET hive.local.time.zone=";
    String before =
        engine().kind.isSpark() ? engine().run("SELECT current_timezone()").get(0) : "LOCAL";
    engine().run(setting + "Asia/Kolkata");
    try {
      String query =
          "SELECT millis_at(same(instant_at(-x))), millis_at(itself(instant_at(x))), millis_at(instant_at(7)) FROM thirty WHERE x = 2";
      assertRows(query, "-2\t2\t7");
      assertRows(engine().runInTask(query), "-2\t2\t7");
      assertThat(engine().runInTask("SELECT instant_at(x * 1000) FROM thirty WHERE x = 2"))
          .singleElement()
          .asString()
          .startsWith("1970-01-01 05:30:02");
      assertRows("SELECT millis_at(value_of_least(instant_at(x), -x)) FROM thirty", "30");
    } finally {
      engine().run(setting + before);
    }
  }
}
