package io.hivefn.conformance.suite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hivefn.conformance.differential.RandomJson;
import io.hivefn.conformance.differential.RandomTypedJson;
import io.hivefn.testkit.Engine;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The library's functions against an engine's own, on random rows. */
interface OracleCases extends OnEngine {
  private static String hex(String text) {
    return HexFormat.of().formatHex(text.getBytes(UTF_8));
  }

  /** An ORC table of the columns and an id. The row has Hive's separators for text files. */
  private void fill(String table, String columns, int count, Supplier<String> row) {
    String rows =
        IntStream.range(0, count).mapToObj(id -> id + "\1" + row.get() + "\n").collect(joining());
    engine()
        .run(
            "CREATE TABLE T_text (id int, COLUMNS) STORED AS TEXTFILE; LOAD DATA LOCAL INPATH 'FILE' INTO TABLE T_text; CREATE TABLE T_orc STORED AS ORC AS SELECT * FROM T_text"
                .replace("T_", table + "_")
                .replace("COLUMNS", columns)
                .replace("FILE'", engine().write(table + ".txt", rows) + "'"));
  }

  /** Gives the built-ins' rows. */
  private List<String> assertSameRows(String builtIn, String ours) {
    List<String> expected =
        engine()
            .runWith(
                builtIn,
                "hive.vectorized.execution.enabled=false/true",
                "hive.fetch.task.conversion=none/more")
            .stream()
            .sorted()
            .toList();
    List<String> actual = engine().runInTask(ours).stream().sorted().toList();
    assertThat(actual).hasSameSizeAs(expected).isNotEmpty();
    assertThat(
            IntStream.range(0, actual.size())
                .filter(i -> !actual.get(i).equals(expected.get(i)))
                .limit(3)
                .mapToObj(i -> "\n" + expected.get(i) + " but ours gave\n" + actual.get(i)))
        .as(ours)
        .isEmpty();
    return expected;
  }

  default void assertSameRows(String query) {
    String ours = ours(query);
    assertThat(ours).isNotEqualTo(query);
    assertSameRows(query, ours);
  }

  @Test
  default void jsonGetIsGetJsonObject() {
    assumeTrue(engine().kind == Engine.HIVE_4_0, "the oracle is Hive 4.0");
    RandomJson json = new RandomJson(1);
    // The built-in's cache would let the paths of other rows with the same document decide.
    Set<String> documents = new HashSet<>();
    fill(
        "documents",
        "json string, path string",
        30_000,
        () ->
            hex(Stream.generate(json::document).filter(documents::add).findFirst().orElseThrow())
                + "\1"
                + hex(json.path()));
    String query =
        "SELECT id, decode(unhex(path), 'UTF-8'), hex(%s(decode(unhex(json), 'UTF-8'), decode(unhex(path), 'UTF-8'))) FROM documents_orc";
    assertThat(
            assertSameRows(query.replace("%s", "get_json_object"), query.replace("%s", "json_get")))
        .filteredOn(row -> !row.endsWith("NULL"))
        .hasSizeGreaterThan(8000);
  }

  private void fillWithCollections() {
    Random random = new Random(1);
    Supplier<String> number =
        () -> random.nextInt(8) == 0 ? "\\N" : String.valueOf(random.nextInt(9) - 4);
    Supplier<String> word =
        () ->
            List.of("\\N", "a", "b", "ab", "北", "😂", "～", "a b+%41", "aa").get(random.nextInt(9));
    BiFunction<Supplier<String>, String, String> array =
        (element, separator) ->
            Stream.generate(element).limit(random.nextInt(5)).collect(joining(separator));
    Function<String, String> map =
        prefix ->
            random.nextInt(9) == 0
                ? "\\N"
                : IntStream.range(0, random.nextInt(3))
                    .mapToObj(i -> prefix + i + "\3" + number.get())
                    .collect(joining("\2"));
    fill(
        "mixed",
        "n int, m int, s string, t string, a array<int>, b array<int>, u array<string>, v array<string>, nested array<array<int>>, p map<string,int>, q map<string,int>",
        1500,
        () ->
            String.join(
                "\1",
                number.get(),
                number.get(),
                array.apply(word, ""),
                random.nextInt(9) == 0 ? "" : word.get(),
                array.apply(number, "\2"),
                array.apply(number, "\2"),
                array.apply(word, "\2"),
                array.apply(word, "\2"),
                array.apply(() -> array.apply(number, "\3"), "\2"),
                map.apply("p"),
                map.apply("q")));
  }

  @Test
  default void arrayFunctionsAreThoseOfHive4() {
    assumeTrue(
        engine().kind == Engine.HIVE_4_2, "the oracle is the newest Hive, which has them all");
    fillWithCollections();
    String calls =
        "array_distinct(A), array_union(A, B), array_intersect(A, B), array_except(A, B), array_remove(A, X), array_position(A, X),"
            + " array_max(A), array_min(A), array_join(A, ','), array_join(A, '', t)";
    for (List<String> columns : List.of(List.of("a", "b", "n"), List.of("u", "v", "t"))) {
      assertSameRows(
          "SELECT id, "
              + calls
                  .replace("A", columns.get(0))
                  .replace("B", columns.get(1))
                  .replace("X", columns.get(2))
              + " FROM mixed_orc");
    }
    assertSameRows(
        "SELECT id, array_join(array(n > 0, true), '|'), array_join(array(n / 4), '|'), array_max(array(n / 4, m / 3)),"
            + " array_join(array(CAST(n / 4 AS decimal(5,2))), '|') FROM mixed_orc");
  }

  @Test
  default void sparksFunctionsGiveWhatSparkGives() {
    assumeTrue(engine().kind == Engine.SPARK_3_5, "the oracle is Spark 3.5");
    fillWithCollections();
    String notZero = "nullif(n, 0)";
    assertSameRows(
        ("SELECT id, element_at(a, N), element_at(u, N), element_at(p, concat('p', n)), slice(a, N, abs(m)), flatten(nested),"
                + " arrays_overlap(a, b), arrays_overlap(u, v), array_repeat(t, n), array_sort(map_entries(map_concat(p, q))),"
                + " array_sort(map_entries(map_from_arrays(map_keys(p), map_values(p)))), map_contains_key(p, concat('p', n)),"
                + " split_part(s, t, N), regexp_count(s, 'a*|北'), url_encode(s), url_decode(s),"
                + " regexp_extract_all(s, '(a)|(北)'), regexp_extract_all(s, '(a*)(b)?', abs(n) % 3), regexp_extract_all(s, 'z') FROM mixed_orc")
            .replace("N", notZero));
    // Each score once, since either row may win a tie.
    String aggregates =
        "max_by(t, if(n = 0, NULL, id)), min_by(a, concat(t, id)), count_if(n > 0), bool_and(n > -4), bool_or(m > 3),"
            + " hll_sketch_estimate(hll_sketch_agg(t)), hll_sketch_estimate(hll_sketch_agg(n, 4))";
    assertSameRows("SELECT id % 400, " + aggregates + " FROM mixed_orc GROUP BY id % 400");
    assertSameRows("SELECT " + aggregates + " FROM mixed_orc WHERE id < 0");
    for (String call :
        List.of(
            "element_at(array(1), 0)",
            "slice(array(1), 0, 1)",
            "slice(array(1), 1, -1)",
            "map_concat(map(1, 2), map(1, 3))",
            "map_from_arrays(array(1), array(1, 2))",
            "map_from_arrays(array(1, NULL), array(1, 2))",
            "map_from_arrays(array(1, 1), array(1, 2))",
            "split_part('a', 'b', 0)",
            "regexp_count('a', '(')",
            "regexp_extract_all('a', 'a')",
            "url_decode('%4')",
            "url_decode('%zz')",
            "array_repeat(1, 2147483647)",
            "hll_sketch_agg(1, 3)",
            "hll_sketch_estimate(unhex('0102'))",
            "hll_union_agg(s) FROM (SELECT hll_sketch_agg(1, 4) s UNION ALL SELECT hll_sketch_agg(1, 5)) t")) {
      assertThat(engine().errorOf("SELECT " + call)).isNotEmpty();
      assertThat(engine().errorOf(ours("SELECT " + call)))
          .contains(call.substring(0, call.indexOf('(')));
    }
  }

  @Test
  default void sparkAndWeReadEachOthersSketches() {
    assumeTrue(engine().kind == Engine.SPARK_3_5, "the oracle is Spark 3.5");
    String rows =
        " FROM (SELECT id % 3 AS k, id, concat('北', id) AS s FROM range(0, 20000, 1, 1) WHERE id % 3 > 0 OR id < 30) t GROUP BY k";
    String sketches =
        "SELECT k, hll_sketch_agg(id) a, hll_sketch_agg(CAST(id AS int), 8) b, hll_sketch_agg(s) c, hll_sketch_agg(CAST(s AS binary)) d"
            + rows;
    String merged =
        "SELECT hll_sketch_estimate(hll_union_agg(x, true)) FROM (SELECT /*+ COALESCE(1) */ * FROM (%s) t) t LATERAL VIEW posexplode(array(a, b, c, d)) e AS p, x GROUP BY p";
    String theirs = merged.replace("%s", sketches);
    assertSameRows(theirs, merged.replace("%s", ours(sketches)));
    assertSameRows(theirs, ours(merged).replace("%s", sketches));
    assertSameRows(
        theirs,
        ours(merged)
            .replace("hll_sketch_estimate_udf", "hll_sketch_estimate")
            .replace("%s", sketches));
  }

  @Test
  default void jsonGetReadsTheKeysThatSparkReads() {
    assumeTrue(engine().kind == Engine.SPARK_3_5, "the oracle is Spark 3.5");
    String query =
        "SELECT path, %s('{\"a\":1,\"a名\":2,\"用户\":[{\"$os\":3}],\"a.b\":4,\"a/b\":5,\"@t\":6}', path) FROM (SELECT explode(array("
            + "'$.a名', '$.a字', '$.用户[0].$os', \"$['a.b']\", \"$['用户'][0]['$os']\", '$.a/b', '$.@t')) AS path) t";
    assertSameRows(query.replace("%s", "get_json_object"), query.replace("%s", "json_get"));
  }

  /** With Spark 4's policy. That of 3.5 fails the query for some text that is no time. */
  @Test
  default void fromJsonGivesWhatSparkGives() {
    assumeTrue(engine().kind == Engine.SPARK_3_5, "the oracle is Spark 3.5");
    RandomTypedJson json = new RandomTypedJson(1);
    fill("typed", "json string", 2000, () -> hex(json.document()));
    engine()
        .run(
            "SET spark.sql.session.timeZone=America/New_York; SET spark.sql.legacy.timeParserPolicy=CORRECTED");
    try {
      for (String type :
          List.of(
              "boolean",
              "byte",
              "short",
              "int",
              "long",
              "float",
              "double",
              "decimal(5,2)",
              "string",
              "binary",
              "date",
              "timestamp",
              "array<int>",
              "array<string>",
              "struct<aB:int>",
              "array<struct<aB:bigint>>",
              "map<string,string>")) {
        String shown =
            Map.of(
                    "map<string,string>", "array_sort(map_entries(j.v))",
                    "timestamp", "unix_micros(j.v)")
                .getOrDefault(type, "j.v");
        assertSameRows(
            "SELECT id, to_json(array(json)), hex(CAST("
                + shown
                + " AS string)), j.w, j IS NULL, j._corrupt_record = json FROM (SELECT id, json, from_json(json, 'v "
                + type
                + ", w INT, _corrupt_record STRING') j FROM (SELECT id, decode(unhex(json), 'UTF-8') json FROM typed_orc) t) t");
      }
    } finally {
      engine().run("RESET spark.sql.session.timeZone; RESET spark.sql.legacy.timeParserPolicy");
    }
    assertSameRows(
        "SELECT from_json('{\"a\":1}', 'array<struct<a:int>>'), from_json('[1]', 'ARRAY< INT >'), from_json('{\"a\":[]}', 'map<string,array<int>>'),"
            + " from_json('{\"a\":1,\"a\":2}', 'map<string,int>')['a'], from_json('[1,', 'array<int>'), from_json(CAST(NULL AS string), 'array<int>')");
  }
}
