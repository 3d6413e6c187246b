package io.hivefn.conformance.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hivefn.testkit.Engine;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The library's functions of Spark's names give Spark's results on every engine, or refuse. */
interface SparkNameCases extends OnEngine {
  /** The calls can use a column named empty, which keeps them from being folded. */
  private List<String> select(String calls) {
    return engine()
        .runInTask(
            ours(
                "SELECT "
                    + calls
                    + " FROM (SELECT substr(s, 9) AS empty FROM thirty WHERE x = 1) t"));
  }

  private static String fromJson(String json, String type) {
    return "from_json(concat(empty, '" + json.replace("'", "\\'") + "'), '" + type + "')";
  }

  @Test
  default void fromJsonReadsSparksDialectAndTypes() {
    assertRows(
        select(
            String.join(
                ", ",
                fromJson("{\"a\":NaN,\"b\":1}", "a DOUBLE, b LONG") + ".b",
                fromJson("{'k':'v'}", "map<string,string>") + "['k']",
                fromJson("{\"a\":\"long\"}", "a varchar(3)") + ".a IS NULL",
                fromJson("{\"a\":", "a INT") + " IS NULL",
                "CAST(" + fromJson("{\"d\":\"2024-2\"}", "d DATE") + ".d AS string)")),
        "1\tv\ttrue\tfalse\t2024-02-01");
  }

  @Test
  default void fromJsonReadsAFieldOfAnyName() {
    String struct =
        fromJson("{\"@t\":\"x\",\"og:a-b\":2}", "struct<`@t`:string,`og:a-b`:int,`c``d`:int>");
    assertRows(select(struct + ".`@t`, " + struct + ".`og:a-b`"), "x\t2");
  }

  /** The clocks of New York show this time twice. */
  @Test
  default void fromJsonGivesAnInstantInTheSessionsZone() {
    boolean isSpark = engine().kind.isSpark();
    assumeTrue(
        isSpark || engine().kind.isHiveFrom(Engine.HIVE_3_1), "older Hives have no such setting");
    String setting = isSpark ? "spark.sql.session.timeZone" : "hive.local.time.zone";
    String times =
        fromJson("[1730615400, \"2024-11-03 14:30:00 +0800\", 1730611800]", "array<timestamp>");
    engine().run("SET " + setting + "=America/New_York");
    try {
      assertRows(
          select("CAST(T[0] AS string), T[0] = T[1], T[0] = T[2]".replace("T[", times + "[")),
          "2024-11-03 01:30:00\ttrue\t" + !isSpark);
    } finally {
      engine().run(isSpark ? "RESET " + setting : "SET " + setting + "=LOCAL");
    }
  }

  @Test
  default void whatWouldDifferFromSparkIsRefused() {
    Map.of(
            "from_json('{\"t\":1700000000000}', 't timestamp')", "outside the years 0 to 9999",
            "from_json('{}', 'a decimal(5,)')", "at character 13, a number should come",
            "regexp_extract_all('a1', '[0-9]')", "pass 0 as the third argument",
            "split_part(CAST(1.5 AS decimal(3,2)), '.', 2)", "cast it to string")
        .forEach(
            (call, error) -> assertThat(engine().errorOf(ours("SELECT " + call))).contains(error));
  }
}
