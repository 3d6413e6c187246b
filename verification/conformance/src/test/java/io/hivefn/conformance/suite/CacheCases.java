package io.hivefn.conformance.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hivefn.testkit.Engine;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Hive's results cache must never answer for a function that reads a file. */
interface CacheCases extends OnEngine {
  /** Makes an ordinary table as cacheable as a transactional one. */
  String CACHEABLE = "hive.query.results.cache.nontransactional.tables.enabled=true/false";

  @Test
  @Tag("slow")
  default void theResultsCacheServesNoStaleRows() {
    assumeTrue(engine().kind.isHiveFrom(Engine.HIVE_3_1), "Only Hive 3 and later have the cache");
    String plain = "SELECT count(*) FROM thirty WHERE twice(k) = 2";
    assertThat(
            engine()
                .runWith(plain + "; EXPLAIN " + plain, CACHEABLE, "hive.explain.user=false/true"))
        .as("the cache is at work")
        .anyMatch(line -> line.contains("Cached Query Result: true"));
    for (String word : List.of("w1", "w2")) {
      Path file = engine().write("files/cached.txt", word);
      String queries =
          "SELECT max(s) FROM thirty WHERE is_listed(s, 'FILE');"
              + "SELECT if(is_listed('w1', 'FILE'), 'w1', 'w2'), count(*) FROM thirty;"
              + "SELECT max(w) FROM thirty LATERAL VIEW listed('', 'FILE') t AS w;"
              + "SELECT max(w) FROM (SELECT listed(substr(s, 9), 'FILE') AS w FROM thirty) t";
      assertRows(
          engine().runWith(queries.replace("FILE", file.toString()), CACHEABLE),
          word,
          word + "\t30",
          word,
          word);
    }
    for (int factor : List.of(4, 3)) {
      engine().run("SET boost.factor=" + factor);
      assertRows(
          engine().runWith("SELECT max(boosted(x)), boosted(1) FROM thirty", CACHEABLE),
          30 * factor + "\t" + factor);
    }
    for (String aggregate :
        List.of(
            "count_listed(s, '')",
            "tally(s, '', array(''))",
            "redis_load(s, s, 'redis.properties')")) {
      assertThat(
              engine()
                  .errorOf(
                      () -> engine().runWith("SELECT " + aggregate + " FROM thirty", CACHEABLE)))
          .contains("First run: SET hive.query.results.cache.enabled=false");
    }
    assertRows(
        engine()
            .runWith(
                "SELECT count_listed(s, '') FROM thirty",
                CACHEABLE,
                "hive.query.results.cache.enabled=false/true"),
        "0");
  }
}
