package io.hivefn.functions.sketches;

import static java.util.Objects.requireNonNull;

import io.hivefn.Default;
import io.hivefn.Example;
import io.hivefn.HiveFunction;
import io.hivefn.functions.common.Refusals;
import java.util.Arrays;
import org.apache.datasketches.kll.KllDoublesSketch;
import org.apache.datasketches.kll.KllSketch;
import org.apache.datasketches.memory.Memory;
import org.jspecify.annotations.Nullable;

/** KLL sketches, in the form that Spark's functions of the same names have. */
public final class KllSketches {
  private static final String FOUR_VALUES =
      " FROM (SELECT CAST(i AS double) AS x FROM (SELECT explode(array(40, 10, 30, 20)) AS i) v) t";

  private KllSketches() {}

  /**
   * Makes a sketch of a group's numbers, to store and to take percentiles from later.
   *
   * @param value a number; NULL and NaN are left out
   * @param k from 8 to 65535: the sketch is exact up to so many values. Beyond that, at 200, it has
   *     about 5 KB, and a rank is within 0.0133 in 99 cases of 100
   */
  @HiveFunction
  @Example(
      sql = "SELECT kll_sketch_get_n_double(kll_sketch_agg_double(x))" + FOUR_VALUES,
      result = "4")
  public static void kllSketchAggDouble(Values values, double value, @Default("200") int k) {
    values.sketch.update(value);
  }

  /** The values so far. */
  static final class Values {
    KllDoublesSketch sketch;

    Values(int k) {
      sketch = emptySketch(k);
    }

    void merge(Values other) {
      sketch.merge(other.sketch);
    }

    /** An empty sketch if there was no row. */
    byte[] result() {
      return sketch.toByteArray();
    }

    byte[] toPartial() {
      return result();
    }

    static Values fromPartial(byte[] bytes, int k) {
      Values values = new Values(k);
      values.sketch = KllDoublesSketch.heapify(Memory.wrap(bytes));
      return values;
    }
  }

  private static KllDoublesSketch emptySketch(int k) {
    return KllDoublesSketch.newHeapInstance(
        Refusals.requireFrom(StoredKll.MIN_K, KllSketch.MAX_K, k, "k"));
  }

  /**
   * Merges the KLL sketches of a group.
   *
   * @param sketch one from {@code kll_sketch_agg_double}, here or on Spark; NULL is left out
   * @param k the result's size; without it, that of the first sketch that is not empty
   */
  @HiveFunction
  @Example(
      sql =
          "SELECT kll_sketch_get_n_double(kll_merge_agg_double(s)) FROM (SELECT kll_sketch_agg_double(x) AS s"
              + FOUR_VALUES
              + " GROUP BY x > 15) days",
      result = "4")
  public static void kllMergeAggDouble(
      Merged merged, byte[] sketch, @Default("NULL") @Nullable Integer k) {
    merged.add(StoredKll.read(sketch));
  }

  /** The sketches so far. */
  static final class Merged {
    final boolean hasOwnSize;
    @Nullable KllDoublesSketch all;

    Merged(@Nullable Integer k) {
      hasOwnSize = k != null;
      all = k == null ? null : emptySketch(k);
    }

    void add(KllDoublesSketch sketch) {
      if (all == null || (all.isEmpty() && !hasOwnSize)) {
        all = emptySketch(sketch.getK());
      }
      all.merge(sketch);
    }

    void merge(Merged other) {
      add(requireNonNull(other.all));
    }

    /** An empty sketch if there was no row. */
    byte[] result() {
      return (all == null ? emptySketch(KllSketch.DEFAULT_K) : all).toByteArray();
    }

    byte[] toPartial() {
      return result();
    }

    static Merged fromPartial(byte[] bytes, @Nullable Integer k) {
      Merged merged = new Merged(k);
      merged.all = KllDoublesSketch.heapify(Memory.wrap(bytes));
      return merged;
    }
  }

  /**
   * Gives a percentile of a KLL sketch: the least value that has at least this rank.
   *
   * @param sketch one from {@code kll_sketch_agg_double} or {@code kll_merge_agg_double}. An empty
   *     one is an error, as on Spark
   * @param rank from 0 to 1, such as 0.5 for the median; or an array of ranks, for an array of
   *     values
   */
  @HiveFunction
  @Example(
      sql = "SELECT kll_sketch_get_quantile_double(kll_sketch_agg_double(x), 0.5)" + FOUR_VALUES,
      result = "20.0")
  @Example(
      sql =
          "SELECT kll_sketch_get_quantile_double(kll_sketch_agg_double(x), array(0.25, 0.99))"
              + FOUR_VALUES,
      result = "[10.0,40.0]")
  public static double kllSketchGetQuantileDouble(byte[] sketch, double rank) {
    return quantile(withValues(sketch), rank);
  }

  @HiveFunction
  public static double[] kllSketchGetQuantileDouble(byte[] sketch, double[] rank) {
    KllDoublesSketch values = withValues(sketch);
    return Arrays.stream(rank).map(each -> quantile(values, each)).toArray();
  }

  private static double quantile(KllDoublesSketch sketch, double rank) {
    if (!(rank >= 0 && rank <= 1)) {
      throw new IllegalArgumentException("rank must be from 0 to 1, but is " + rank);
    }
    return sketch.getQuantile(rank);
  }

  /**
   * Gives the share of a KLL sketch's values that are at most a given one.
   *
   * @param sketch one from {@code kll_sketch_agg_double} or {@code kll_merge_agg_double}. An empty
   *     one is an error, as on Spark
   * @param value a number; or an array of numbers, for an array of shares
   */
  @HiveFunction
  @Example(
      sql = "SELECT kll_sketch_get_rank_double(kll_sketch_agg_double(x), 30)" + FOUR_VALUES,
      result = "0.75")
  public static double kllSketchGetRankDouble(byte[] sketch, double value) {
    return rank(withValues(sketch), value);
  }

  @HiveFunction
  public static double[] kllSketchGetRankDouble(byte[] sketch, double[] value) {
    KllDoublesSketch values = withValues(sketch);
    return Arrays.stream(value).map(each -> rank(values, each)).toArray();
  }

  private static double rank(KllDoublesSketch sketch, double value) {
    if (Double.isNaN(value)) {
      throw new IllegalArgumentException("value is NaN, which has no rank");
    }
    return sketch.getRank(value);
  }

  private static KllDoublesSketch withValues(byte[] stored) {
    KllDoublesSketch sketch = StoredKll.read(stored);
    if (sketch.isEmpty()) {
      throw new IllegalArgumentException(
          "sketch is empty. To get NULL for that, put the call inside"
              + " IF(kll_sketch_get_n_double(sketch) > 0, ..., NULL)");
    }
    return sketch;
  }

  /**
   * Counts the values that went into a KLL sketch.
   *
   * @param sketch one from {@code kll_sketch_agg_double} or {@code kll_merge_agg_double}
   */
  @HiveFunction
  @Example(sql = "kll_sketch_get_n_double(unhex('02020F04C8000800000000000000F03F'))", result = "1")
  public static long kllSketchGetNDouble(byte[] sketch) {
    return StoredKll.read(sketch).getN();
  }
}
