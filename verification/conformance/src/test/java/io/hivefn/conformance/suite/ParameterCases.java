package io.hivefn.conformance.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hivefn.conformance.support.Calls;
import io.hivefn.testkit.Engine;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The task's number, local files, zones, iterables, structs as maps and passed-through columns. */
interface ParameterCases extends OnEngine {
  @Test
  default void furtherKindsOfParameterArrive() {
    Path file = engine().write("files/mapped.txt", "w1");
    new Calls("further")
        .add("8", "hour_in(?)", "0")
        .add("19", "hour_in(?, ?)", "0", "'America/New_York'")
        .add("1,2,3", "walked(?)", "array(array(1, 2), array(3))")
        .add("true 7", "field_of(?, 'UserID')", "named_struct('userId', 7)")
        .add("false null", "field_of(?, 'User')", "named_struct('userId', 7)")
        .add("true", "is_mapped(?, '" + file + "')", "'w1'")
        .add(file.toString(), "local_name(?, '" + file + "')", "1")
        .check(engine(), List.of("orc"));
    assertRows("SELECT field_of_any(named_struct('userId', 7), 'USERID') FROM thirty", "true 7");
    assertThat(engine().errorOf("SELECT hour_in(x, 'CST') FROM thirty WHERE false"))
        .contains("'CST' is not a time zone such as Asia/Shanghai");
  }

  @Test
  default void eachTaskHasItsOwnNumber() {
    String spread =
        engine().kind.isSpark()
            ? "(SELECT /*+ REPARTITION(3) */ * FROM thirty) t"
            : "(SELECT * FROM thirty DISTRIBUTE BY x) t";
    String ids = "SELECT x, task_of() n, unique_id() id FROM " + spread;
    assertRows(
        engine()
            .runWith(
                "CREATE TABLE task_ids AS "
                    + ids
                    + "; SELECT min(n), max(n), count(DISTINCT id) FROM task_ids",
                "mapreduce.job.reduces=3/-1",
                // Or Hive 4.1 makes the calls before it distributes the rows.
                "hive.cbo.enable=false/true"),
        "0\t2\t30");
    if (engine().kind.isSpark()) {
      assertThat(engine().run("SELECT /*+ COALESCE(1) */ id FROM (" + ids + ") u"))
          .hasSize(30)
          .doesNotHaveDuplicates();
    }
    assertRows("SELECT task_of()", "0");
  }

  @Test
  @Tag("slow")
  default void argumentsOfAnyTypePassThroughAsColumns() {
    String values =
        "x, s, CAST(NULL AS int), CAST(1.5 AS decimal(20,3)), DATE '2020-02-29', CAST('2020-02-29 01:02:03.5' AS timestamp),"
            + " unhex('41'), CAST(s AS varchar(5)), array(map(s, named_struct('a', CAST(k AS float), 'b', true)))";
    assertThat(engine().runInTask("SELECT passed(" + values + ") FROM thirty WHERE x < 3"))
        .hasSize(2)
        .isEqualTo(engine().run("SELECT " + values + " FROM thirty WHERE x < 3"));
  }

  /** New York's clocks showed 01:30 at both of these instants. */
  @Test
  default void aTimeThatPassesThroughStaysTheSame() {
    assumeTrue(engine().kind.isSpark() && engine().kind != Engine.SPARK_3_3, "Spark's own types");
    String before = engine().run("SELECT current_timezone()").get(0);
    engine().run("SET spark.sql.session.timeZone=America/New_York");
    try {
      assertRows(
          "SELECT unix_seconds(c0), unix_seconds(c1[0]), c2, typeof(c2) FROM passed(timestamp_seconds(1604208600),"
              + " array(timestamp_seconds(1604212200)), TIMESTAMP_NTZ '2020-03-08 02:30:00')",
          "1604208600\t1604212200\t2020-03-08 02:30:00\ttimestamp_ntz");
    } finally {
      engine().run("SET spark.sql.session.timeZone=" + before);
    }
  }
}
