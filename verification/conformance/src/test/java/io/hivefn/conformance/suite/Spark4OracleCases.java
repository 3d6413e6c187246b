package io.hivefn.conformance.suite;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** The library's functions against those that Spark has from version 4 on. */
interface Spark4OracleCases extends OracleCases {
  /** Groups of every size from no value to some thousands, in three tasks. */
  String GROUPS =
      " FROM (SELECT id, CAST(log2(id + 1) AS int) g, nullif(pmod(xxhash64(id), id + 1), 0) n FROM range(0, 16000, 1, 3)) t GROUP BY g";

  /** The same bytes mean that each side reads the other's. */
  @Test
  default void thetaSketchesAreSparksToTheByte() {
    assertSameRows(
        "SELECT g, hex(theta_sketch_agg(n)), hex(theta_sketch_agg(CAST(n AS int), 4)), hex(theta_sketch_agg(repeat(concat('北😀', n), CAST(n % 3 AS int)), 6)),"
            + " hex(theta_sketch_agg(unhex(hex(n)), 6)), hex(theta_sketch_agg(if(n = 1, -0D, n / 7), 6)), hex(theta_sketch_agg(CAST(n / 7 AS float), 6)),"
            + " hex(theta_sketch_agg(array_repeat(id, CAST(n % 3 AS int)), 6)), hex(theta_sketch_agg(array(g, CAST(id AS int)), 6))"
            + GROUPS);
    String sketches =
        "(SELECT g, theta_sketch_agg(n, 9) a, theta_sketch_agg(id DIV 2, 7) b" + GROUPS + ") s";
    assertSameRows(
        "SELECT g, theta_sketch_estimate(a), hex(theta_union(a, b)), hex(theta_union(a, b, 5)), hex(theta_intersection(a, b)),"
            + " hex(theta_difference(a, b)), hex(theta_difference(b, a)), hex(theta_difference(a, a)) FROM "
            + sketches);
    String merged =
        "hex(theta_union_agg(a)), hex(theta_union_agg(b, 5)), hex(theta_intersection_agg(a)) FROM "
            + sketches;
    assertSameRows("SELECT g DIV 2, " + merged + " GROUP BY g DIV 2");
    assertSameRows("SELECT " + merged + " WHERE g < 0");
  }

  /** A full sketch keeps values by chance, so both sides read the same stored ones. */
  @Test
  default void kllSketchesOfEitherSideGiveSparksResults() {
    String sketches =
        "SELECT g, kll_sketch_agg_double(if(n = 2, double('NaN'), ln(n)), 50) s" + GROUPS;
    String merged = "SELECT -1, kll_merge_agg_double(s) FROM (" + sketches + ")";
    String both = sketches + " UNION ALL " + merged;
    engine().run("CREATE TABLE kll STORED AS ORC AS " + both + " UNION ALL " + ours(both));
    assertThat(
            engine().run("SELECT count(DISTINCT kll_sketch_get_n_double(s)) FROM kll GROUP BY g"))
        .containsOnly("1");
    assertSameRows(
        "SELECT g, kll_sketch_get_n_double(s), kll_sketch_get_quantile_double(s, 0.3), kll_sketch_get_quantile_double(s, array(0D, 0.001D, 0.5D, 0.999D, 1D)),"
            + " kll_sketch_get_rank_double(s, 3), kll_sketch_get_rank_double(s, array(-1D, 0D, 5D, 99D)) FROM kll WHERE kll_sketch_get_n_double(s) > 0");
    assertSameRows(
        "SELECT kll_sketch_get_n_double(kll_merge_agg_double(s)), kll_sketch_get_quantile_double(kll_merge_agg_double(if(g BETWEEN 0 AND 5, s, NULL), 300), 0.7) FROM kll");
    assertSameRows(
        "SELECT hex(kll_merge_agg_double(s)), hex(kll_merge_agg_double(s, 9)), hex(kll_sketch_agg_double(1D)) FROM kll WHERE g > 99");
  }

  @Test
  default void tryUrlDecodeIsSparks() {
    assertSameRows(
        "SELECT id, hex(try_url_decode(array_join(transform(sequence(0, id % 7), i -> element_at("
            + "array('%', '%E5', '%8c', '%97', '+', '-', '4', 'g', '北', '１'), pmod(hash(id, i), 10) + 1)), ''))) FROM range(3000)");
  }

  @Test
  default void whatSparkRefusesIsRefused() {
    for (String call :
        List.of(
            "theta_sketch_agg(1, 3)",
            "theta_sketch_agg(12345678901234567890)",
            "theta_union(theta_sketch_agg(1), theta_sketch_agg(2), 27)",
            "theta_sketch_estimate(unhex(''))",
            "kll_sketch_agg_double(1D, 7)",
            "kll_merge_agg_double(unhex('02010F01C8000800'), 65536)",
            "kll_sketch_get_quantile_double(kll_sketch_agg_double(1D), 1.5)",
            "kll_sketch_get_quantile_double(unhex('02010F01C8000800'), 0.5)",
            "kll_sketch_get_rank_double(kll_sketch_agg_double(1D), double('NaN'))")) {
      assertThat(engine().errorOf("SELECT " + call)).isNotEmpty();
      assertThat(engine().errorOf(ours("SELECT " + call)))
          .contains(call.substring(0, call.indexOf('(')));
    }
  }
}
