package io.hivefn.benchmarks.spark;

import static java.util.Objects.requireNonNull;

import io.hivefn.benchmarks.Timings;
import io.hivefn.spark.Functions;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import org.apache.spark.sql.SparkSession;

/** Whole queries on Parquet, on one core of Spark. The arguments pick among the cases. */
public final class SparkQueries {
  private static final int ELEMENTS = Integer.getInteger("elements", 10);
  private static final int ROWS = 10_000_000;

  /** For each table, its columns and its number of rows. */
  private static final Map<String, Table> TABLES =
      Map.of(
          "numbers",
              new Table("CAST(hash(id) AS bigint) a, CAST(hash(id, 1) AS bigint) b", 3 * ROWS),
          "pairs", new Table("CAST(hash(id) AS bigint) a, CAST(hash(id, 1) AS bigint) b", ROWS / 2),
          "phones",
              new Table("concat('13', 100000000 + pmod(hash(id), 900000000)) phone", ROWS / 2),
          "prices",
              new Table(
                  "CAST(pmod(hash(id), 10000000) / 100 AS decimal(12,2)) price, CAST(pmod(hash(id, 1), 10000000) / 100 AS decimal(12,2)) cost",
                  ROWS),
          "totals",
              new Table(
                  "CAST(hash(id) * 1000.01 AS decimal(18,2)) price, CAST(hash(id, 1) * 1000.01 AS decimal(18,2)) cost",
                  ROWS / 2),
          "times",
              new Table(
                  "date_from_unix_date(pmod(hash(id), 20000)) born, timestamp_millis(pmod(xxhash64(id), 1700000000000)) moment",
                  ROWS),
          "arrays",
              new Table(
                  "transform(sequence(1, N), i -> CAST(pmod(hash(id, i), 1000) AS bigint)) longs, transform(sequence(1, N), i -> concat('word', pmod(hash(id, i), 1000))) words",
                  ROWS / ELEMENTS),
          "maps",
              new Table(
                  "map_from_entries(transform(sequence(1, N DIV 2), i -> struct(concat('key', i), concat('word', pmod(hash(id, i), 1000))))) tags",
                  ROWS / ELEMENTS),
          "texts",
              new Table(
                  "array_join(transform(sequence(1, N), i -> concat('word', pmod(hash(id, i), 1000))), ' ') line, to_json(map_from_entries(transform(sequence(1, N), i -> struct(concat('key', i), concat('word', hash(id, i)))))) json",
                  ROWS / 2 / ELEMENTS));

  private record Table(String columns, int rows) {}

  /** The query has a place for the call, and reads the table t. */
  private record Case(
      String name, String table, String query, String generated, String builtIn, boolean hasUdf) {}

  private static final String EACH_ROW = "SELECT sum(hash(%s)) FROM t";
  private static final String GROUPS =
      "SELECT sum(size(seen)) FROM (SELECT %s(pmod(b, 20)) seen FROM (SELECT * FROM t LIMIT 2000000) GROUP BY pmod(a, G))";

  private static final List<Case> CASES =
      List.of(
          new Case("longs", "numbers", EACH_ROW, "add_longs(a, b)", "a + b", true),
          new Case(
              "mask",
              "phones",
              EACH_ROW,
              "mask_bytes(phone)",
              "concat(substr(phone, 1, 3), '****', substr(phone, 8))",
              true),
          new Case(
              "decimals", "prices", EACH_ROW, "add_decimals(price, cost)", "price + cost", true),
          new Case(
              "long-decimals",
              "totals",
              EACH_ROW,
              "add_long_decimals(price, cost)",
              "price + cost",
              true),
          new Case(
              "struct",
              "numbers",
              EACH_ROW,
              "point_at(a, b)",
              "named_struct('x', a, 'y', b)",
              true),
          new Case(
              "long-array",
              "arrays",
              EACH_ROW,
              "has_long(longs, 7L)",
              "array_contains(longs, 7L)",
              true),
          new Case(
              "string-list",
              "arrays",
              EACH_ROW,
              "has_string(words, 'word7')",
              "array_contains(words, 'word7')",
              true),
          new Case("date", "times", EACH_ROW, "day_after(born)", "date_add(born, 1)", true),
          new Case(
              "timestamp",
              "times",
              EACH_ROW,
              "hour_after(moment)",
              "moment + INTERVAL '1' HOUR",
              true),
          new Case(
              "sum",
              "numbers",
              "SELECT sum(hash(n)) FROM (SELECT %s(b) n FROM t GROUP BY pmod(a, 1000))",
              "sum_longs",
              "sum",
              true),
          windowOf(1000),
          windowOf(1_000_000),
          new Case("map-in", "maps", EACH_ROW, "look_up(tags, 'key3')", "tags['key3']", true),
          new Case(
              "map-out",
              "prices",
              "SELECT sum(hash(map_values(%s))) FROM (SELECT CAST(price AS bigint) a, 1L b FROM t)",
              "pair_map(a, b)",
              "map('a', a, 'b', b)",
              true),
          new Case(
              "sets-100",
              "numbers",
              GROUPS.replace("G)", "100)"),
              "distinct_longs",
              "collect_set",
              false),
          new Case(
              "sets-100000",
              "numbers",
              GROUPS.replace("G)", "100000)"),
              "distinct_longs",
              "collect_set",
              false),
          new Case(
              "table",
              "texts",
              "SELECT sum(hash(w)) FROM t LATERAL VIEW %s AS w",
              "split_words(line)",
              "explode(split(line, ' '))",
              false),
          new Case(
              "json",
              "texts",
              EACH_ROW,
              "json_get(json, '$.key" + ELEMENTS / 2 + "')",
              "get_json_object(json, '$.key" + ELEMENTS / 2 + "')",
              false));

  private SparkQueries() {}

  private static Case windowOf(int partitions) {
    String window = "(a) OVER (PARTITION BY pmod(b, " + partitions + ") ORDER BY a, b";
    return new Case(
        "window-" + partitions,
        "pairs",
        "SELECT max(n) FROM (SELECT %s n FROM t)",
        "balance" + window + ")",
        "sum" + window + " ROWS UNBOUNDED PRECEDING)",
        false);
  }

  public static void main(String[] wanted) throws Exception {
    SparkSession spark =
        SparkSession.builder()
            .master("local[1]")
            .config("spark.ui.enabled", "false")
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.driver.bindAddress", "127.0.0.1")
            .config("spark.sql.ansi.enabled", "false")
            .config("spark.sql.shuffle.partitions", "1")
            .getOrCreate();
    spark.sparkContext().setLogLevel("ERROR");
    Functions.register(spark);
    JavaUdfs.register(spark.udf());
    Set<String> made = new HashSet<>();
    for (Case each : CASES) {
      if (wanted.length == 0 || List.of(wanted).contains(each.name())) {
        if (made.add(each.table())) {
          Table table = requireNonNull(TABLES.get(each.table()));
          spark.sql(
              "CREATE TABLE %s USING parquet AS SELECT %s FROM range(%d)"
                  .formatted(
                      each.table(),
                      table.columns().replaceAll("\\bN\\b", "" + ELEMENTS),
                      table.rows()));
        }
        compare(spark, each);
      }
    }
    spark.stop();
  }

  private static void compare(SparkSession spark, Case each) throws Exception {
    Map<String, String> calls =
        new HashMap<>(Map.of("generated", each.generated(), "built-in", each.builtIn()));
    if (each.hasUdf()) {
      calls.put("Java UDF", "java_" + each.generated());
    }
    Map<String, Callable<?>> ways = new HashMap<>();
    calls.forEach(
        (way, call) ->
            ways.put(
                way,
                () ->
                    spark
                        .sql(
                            each.query()
                                .replace("%s", call)
                                .replace("FROM t", "FROM " + each.table()))
                        .collectAsList()));
    Timings.compare(each.name(), Timings.ROUNDS, ways);
  }
}
