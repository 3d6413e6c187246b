package io.hivefn.benchmarks;

import static java.util.stream.Collectors.joining;

import io.hivefn.testkit.Catalog;
import io.hivefn.testkit.Engine;
import io.hivefn.testkit.Functions;
import io.hivefn.testkit.session.Launch;
import io.hivefn.testkit.session.Session;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.io.orc.OrcFile;
import org.apache.hadoop.hive.ql.io.orc.Writer;

/**
 * Whole queries on ORC, on the embedded Hive. The arguments pick among the cases of {@link
 * TypeCase}.
 */
public final class Queries {
  private static final int ROWS = 10_000_000;

  private static final int COLLECTION_ELEMENTS = 20_000_000;

  private Queries() {}

  /**
   * A Hive in the working directory, with the baselines and the generated functions, which hide no
   * built-in.
   */
  static Session startHive(Class<?>... baselines) throws IOException {
    // Hive's threads would keep the JVM alive after a failure.
    Thread.currentThread()
        .setUncaughtExceptionHandler(
            (thread, failure) -> {
              failure.printStackTrace();
              System.exit(1);
            });
    Session hive = new Launch(Engine.HIVE_4_0, Path.of("hive.log")).start();
    Set<String> builtIns = Set.copyOf(hive.lines("SHOW FUNCTIONS"));
    Functions functions = new Functions(hive);
    for (Catalog catalog : Catalog.on(Queries.class.getClassLoader())) {
      functions.register(catalog, false);
      catalog.entries().stream()
          .filter(function -> builtIns.contains(function.name()))
          .forEach(function -> functions.create(function.name() + "_udf", function.className()));
    }
    for (Class<?> type : baselines) {
      String name = type.getEnclosingClass().getSimpleName() + "_" + type.getSimpleName();
      hive.lines("CREATE TEMPORARY FUNCTION " + name + " AS '" + type.getName() + "'");
    }
    return hive;
  }

  public static void main(String[] arguments) throws Exception {
    Session hive =
        startHive(
            Stream.of(Reflective.class, Careful.class, CarefulTypes.class, CarefulGroups.class)
                .flatMap(type -> Arrays.stream(type.getClasses()))
                .toArray(Class<?>[]::new));
    if (arguments.length == 0) {
      compareNumbersAndText(hive);
    } else {
      compareTypes(hive, List.of(arguments));
    }
    System.exit(0);
  }

  private static void compareTypes(Session hive, List<String> wanted) throws Exception {
    hive.lines("SET tez.runtime.io.sort.mb=256");
    for (TypeCase type : TypeCase.values()) {
      if (!type.aggregate.isEmpty() && (wanted.contains("types") || wanted.contains(type.name()))) {
        boolean hasCollection =
            Stream.of("longs", "words", "tags").anyMatch(type.arguments()::contains);
        fill(
            hive,
            hasCollection ? COLLECTION_ELEMENTS / Integer.getInteger("elements", 10) : ROWS,
            type.arguments());
        compare(
            hive,
            type.name(),
            "SELECT " + type.aggregate + " FROM t",
            Map.of(
                "built-in",
                type.builtIn,
                "generated",
                type.generatedSql(),
                "careful",
                type.carefulSql()));
      }
    }
    if (wanted.contains("windows")) {
      fill(hive, ROWS / 5, List.of("a", "b", "small"));
      for (int partitions : List.of(1000, 1_000_000)) {
        String window = "(a) OVER (PARTITION BY small % " + partitions + " ORDER BY a, b";
        compare(
            hive,
            "window-" + partitions,
            "SELECT max(n) FROM (SELECT %s n FROM t) w",
            Map.of(
                "generated", "balance" + window + ")",
                "built-in", "sum" + window + " ROWS UNBOUNDED PRECEDING)"));
      }
    }
    if (wanted.contains("types") || wanted.contains("groups")) {
      fill(hive, 2_000_000, List.of("small"));
      hive.lines(
          "SET hive.groupby.mapaggr.checkinterval=100000000"); // Or Hive would give up hashing.
      compare(
          hive,
          "groups",
          "SELECT sum(size(seen)) FROM (SELECT %s(CAST(small AS bigint)) seen FROM t GROUP BY small % 200001) g",
          Map.of(
              "built-in",
              "collect_set",
              "generated",
              "distinct_longs",
              "careful",
              "CarefulGroups_DistinctLongs"));
    }
  }

  private static void compareNumbersAndText(Session hive) throws Exception {
    fill(hive, ROWS, List.of("a", "b", "phone", "line"));
    compare(
        hive,
        "add",
        "SELECT sum(%s) FROM t",
        Map.of(
            "built-in",
            "a + b",
            "generated",
            "add_longs(a, b)",
            "careful",
            "careful_add(a, b)",
            "reflective",
            "reflective_add(a, b)"));
    compare(
        hive,
        "mask",
        "SELECT max(%s) FROM t",
        Map.of(
            "built-in",
            "concat(concat(substr(phone, 1, 3), '****'), substr(phone, 8))",
            "text",
            "mask_bytes(phone)",
            "library",
            "mask_phone(phone)",
            "generated",
            "mask_string(phone)",
            "careful",
            "careful_mask(phone)",
            "reflective",
            "reflective_mask(phone)"));
    compare(
        hive,
        "contains",
        "SELECT count(*) FROM t WHERE %s",
        Map.of(
            "built-in",
            "line LIKE '%error%'",
            "text",
            "contains_text(line, 'error')",
            "generated",
            "contains_string(line, 'error')",
            "careful",
            "careful_contains(line, 'error')",
            "reflective",
            "reflective_contains(line, 'error')"));
    Map<String, String> regex =
        Map.of("generated", "regexp_extract_all", "reflective", "reflective_regex");
    compare(hive, "regex-count", "SELECT sum(size(%s(line, '([0-9]+)'))) FROM t", regex);
    compare(hive, "regex-first", "SELECT max(%s(line, '([0-9]+)')[0]) FROM t", regex);
  }

  /** Makes the table t anew, with those of the names that are columns. */
  private static void fill(Session hive, int rows, List<String> names) throws IOException {
    List<Rows.Column> columns =
        Rows.COLUMNS.stream().filter(column -> names.contains(column.name())).toList();
    Path file = Path.of("rows.orc").toAbsolutePath();
    Random random = new Random(1);
    try (Writer writer =
        OrcFile.createWriter(
            new org.apache.hadoop.fs.Path(file.toUri()),
            OrcFile.writerOptions(new Configuration()).inspector(Rows.inspectorOf(columns)))) {
      for (int row = 0; row < rows; row++) {
        writer.addRow(Rows.next(columns, random));
      }
    }
    hive.lines("DROP TABLE IF EXISTS t");
    hive.lines(
        columns.stream()
            .map(column -> "`" + column.name() + "` " + column.type())
            .collect(joining(", ", "CREATE TABLE t (", ") STORED AS ORC")));
    hive.lines("LOAD DATA INPATH '" + file.toUri() + "' INTO TABLE t");
  }

  private static void compare(Session hive, String job, String query, Map<String, String> calls)
      throws Exception {
    Map<String, Callable<?>> ways = new HashMap<>();
    calls.forEach((way, call) -> ways.put(way, () -> hive.lines(query.replace("%s", call))));
    Timings.compare(job, Timings.ROUNDS, ways);
  }
}
