package io.hivefn.conformance.suite;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

/** The library's bitmaps and sketches, whose bytes users keep in their tables. */
interface SketchCases extends OnEngine {
  /** The sketch is the one that Spark 3.5's own function writes. */
  @Test
  default void storedBytesStayReadable() {
    String bitmap =
        "0200000000000000000000003B3001000100000300010000000100010003007011FFFFFFFF3A30000001000000FFFF000010000000FFFF";
    String sketch =
        "02010704030003082BF2FB06862FF90D758166070000000000000000000000000000000000000000";
    assertRows(
        ours(
            "SELECT hex(rb_build(array(1L, 2L, 3L, 4L, 70000L, -1L))), rb_to_array(unhex('%s')), hll_sketch_estimate(unhex('%s'));"
                    .formatted(bitmap, sketch)
                + "SELECT hex(hll_sketch_agg(x, 4)) FROM thirty WHERE x <= 3"),
        bitmap + "\t[-1,1,2,3,4,70000]\t3",
        sketch);
  }

  /** Release 0.2.0 wrote these two, of 10 and of 1,000 values, and gave these estimates. */
  @Test
  default void theLargerSketchesOfAnEarlierReleaseStillOpen() {
    String set =
        "03010708050000090A0000000000000081BC5D0600000000000000000000000000000000862FF90D00000000000000000000000000000000CBD7C20400000000000000000000000000000000C1E9170500000000D21673070000000034A2610E7581660700000000000000000000000000000000FC2D420A7B65E6082BF2FB06000000000000000000000000";
    String registers =
        "0A0107050000000A09A829B0941B90400000000000E8E53F000000000000000000000000000000000605060808070505050705060A04070708050508080506070406060405050606";
    assertRows(
        ours(
            "SELECT hll_sketch_estimate(unhex('%s')), hll_sketch_estimate(unhex('%s'))"
                .formatted(set, registers)),
        "10\t1031");
  }

  /** All four are as Spark 4's own functions wrote them. A full KLL sketch differs by chance. */
  @Test
  default void thetaAndKllSketchesKeepTheirBytes() {
    String exact = "0104033E011ACC930316861AF72DF7E4558FBE9C3477E9EAEFB2E5966BADAA3DC0";
    String estimated =
        "0204033C011ACC93265B27784956D42A10179A65E2D22C2121070E0EE376DC6700A87DB3710DE5269A79EFDC1372A914264363FA5DAF5864864EF74711335DB7E41B19D9B7C03A3FC8D0C0ACA34F36601ADAEECF9280A5C0EE77EAB514F12418BA52224363CE078821824F08B87B2E5DB40BE14AC8C5A0E58A94222F2BF47ACDA341AD2DD40CB1978D";
    String sevens =
        "05010F00C80008000300000000000000C8000100C5000000" + "0000000000001C40".repeat(5);
    String full =
        "05010F00080008001E00000000000000080003000F0000001100000011000000000000000000F03F0000000000003E40000000000000384000000000000039400000000000001040000000000000204000000000000026400000000000002E40000000000000334000000000000037400000000000003D40";
    assertRows(
        ours(
            "SELECT hex(theta_sketch_agg(if(x <= 3, x, NULL))), hex(theta_sketch_agg(s, 4)), hex(kll_sketch_agg_double(if(x <= 3, 7, NULL)))"
                + " FROM (SELECT x, s FROM thirty WHERE k = 0 UNION ALL SELECT x, s FROM thirty_text WHERE k > 0) t;"
                + ("SELECT theta_sketch_estimate(unhex('%s')), theta_sketch_estimate(unhex('%s')), kll_sketch_get_n_double(unhex('%s')),"
                        + " kll_sketch_get_quantile_double(unhex('%s'), array(0, 0.5, 1))")
                    .formatted(exact, estimated, sevens, full)),
        String.join("\t", exact, estimated, sevens),
        "3\t48\t3\t[1.0,15.0,30.0]");
  }

  /** The third day has only NULLs, and its sketches have the default sizes. */
  @Test
  default void aDayOfNullsMergesWithSketchesOfAnySize() {
    assertRows(
        ours(
            "SELECT hll_sketch_estimate(hll_union_agg(h)), theta_sketch_estimate(theta_union_agg(t)), kll_sketch_get_n_double(kll_merge_agg_double(q))"
                + " FROM (SELECT hll_union_agg(if(k = 0, NULL, h)) AS h, theta_intersection_agg(if(k = 0, NULL, t)) AS t, kll_merge_agg_double(if(k = 0, NULL, q)) AS q"
                + " FROM (SELECT k, hll_sketch_agg(x, 14) AS h, theta_sketch_agg(x, 14) AS t, kll_sketch_agg_double(x, 50) AS q FROM thirty GROUP BY k) t GROUP BY k) days"),
        "20\t20\t20");
  }

  @Test
  default void damagedBytesAreAnErrorThatNamesTheFunction() {
    String sketch = "unhex('0301070c050800011400000081bc5d06cef05b1f')";
    String bitmap = "unhex('0100000000000000000000003b3000000100006f17010000fc6f17')";
    Map.of(
            "hll_sketch_estimate(" + sketch + ")", "cut short",
            "hll_union_agg(" + sketch + ")", "cut short",
            "theta_sketch_estimate(" + sketch + ")", "sketch is not a theta sketch",
            "kll_sketch_get_n_double(" + sketch + ")", "sketch is not a KLL sketch",
            "rb_cardinality(" + bitmap + ")", "a run passes the end",
            "rb_contains(" + bitmap + ", 1)", "a run passes the end",
            "rb_or_agg(" + bitmap + ")", "a run passes the end",
            "rb_import(" + bitmap + ", 'Doris')", "there are further bytes")
        .forEach(
            (call, error) ->
                assertThat(engine().errorOf(ours("SELECT " + call)))
                    .contains(call.substring(0, call.indexOf('(')), error));
  }
}
