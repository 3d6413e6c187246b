package io.hivefn.functions.collections;

import static io.hivefn.functions.collections.StoredSketch.MAX_LG_K;
import static io.hivefn.functions.collections.StoredSketch.MIN_LG_K;
import static java.util.Objects.requireNonNull;

import io.hivefn.Default;
import io.hivefn.Example;
import io.hivefn.HiveFunction;
import io.hivefn.functions.common.Refusals;
import org.apache.datasketches.hll.HllSketch;
import org.apache.datasketches.hll.TgtHllType;
import org.apache.datasketches.hll.Union;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** HyperLogLog sketches to store, in the form that Spark's functions of the same names have. */
public final class Sketches {
  private static final int DEFAULT_LG_K = 12;

  private Sketches() {}

  /**
   * Makes a sketch of a group's distinct values, to store and to merge later.
   *
   * @param value what to count; NULL and, as on Spark, empty text are left out
   * @param lgConfigK from 4 to 21: the sketch has up to 2 to this power bytes, and at 12 a standard
   *     error of 1.6%
   */
  @HiveFunction
  @Example(
      sql =
          "SELECT hll_sketch_estimate(hll_sketch_agg(x)) FROM (SELECT explode(array(1, 2, 1)) AS x) t",
      result = "2")
  public static void hllSketchAgg(Values values, long value, @Default("12") int lgConfigK) {
    values.union.update(value);
  }

  @HiveFunction
  public static void hllSketchAgg(Values values, Text value, @Default("12") int lgConfigK) {
    values.union.update(value.copyBytes());
  }

  @HiveFunction
  public static void hllSketchAgg(Values values, byte[] value, @Default("12") int lgConfigK) {
    values.union.update(value);
  }

  /** The values so far. */
  static final class Values {
    final Union union;

    Values(int lgConfigK) {
      union = new Union(Refusals.requireFrom(MIN_LG_K, MAX_LG_K, lgConfigK, "lg_config_k"));
    }

    void merge(Values other) {
      union.update(other.union.getResult(TgtHllType.HLL_8));
    }

    byte[] result() {
      return union.toUpdatableByteArray();
    }

    byte[] toPartial() {
      return union.toCompactByteArray();
    }

    static Values fromPartial(byte[] bytes, int lgConfigK) {
      Values values = new Values(lgConfigK);
      values.union.update(HllSketch.heapify(bytes));
      return values;
    }
  }

  /**
   * Merges the sketches of a group.
   *
   * @param sketch one from {@code hll_sketch_agg}, here or on Spark
   * @param allowDifferentLgConfigK whether sketches may differ in size; the result is then as
   *     coarse as the smallest. The size of an empty sketch never matters
   */
  @HiveFunction
  @Example(
      sql =
          "SELECT hll_sketch_estimate(hll_union_agg(s)) FROM (SELECT hll_sketch_agg(x) AS s FROM (SELECT explode(array(1, 2, 3)) AS x) t GROUP BY x % 2) days",
      result = "3")
  public static void hllUnionAgg(
      Merged merged, byte[] sketch, @Default("false") boolean allowDifferentLgConfigK) {
    merged.add(StoredSketch.read(sketch));
  }

  /** The sketches so far. */
  static final class Merged {
    final boolean allowsDifferent;
    @Nullable Union union;

    Merged(boolean allowDifferentLgConfigK) {
      allowsDifferent = allowDifferentLgConfigK;
    }

    void add(HllSketch sketch) {
      // A group of NULLs gives an empty sketch of the default size, which must merge with any
      // other.
      if (union == null || union.isEmpty()) {
        union = new Union(sketch.getLgConfigK());
      } else if (!allowsDifferent
          && !sketch.isEmpty()
          && union.getLgConfigK() != sketch.getLgConfigK()) {
        throw new IllegalArgumentException(
            "one sketch has the lg_config_k "
                + union.getLgConfigK()
                + " and another "
                + sketch.getLgConfigK()
                + "; pass true as the second argument to merge them");
      }
      union.update(sketch);
    }

    void merge(Merged other) {
      add(requireNonNull(other.union).getResult(TgtHllType.HLL_8));
    }

    byte[] result() {
      return (union == null ? new Union(DEFAULT_LG_K) : union).toUpdatableByteArray();
    }

    byte[] toPartial() {
      return requireNonNull(union).toCompactByteArray();
    }

    static Merged fromPartial(byte[] bytes, boolean allowDifferentLgConfigK) {
      Merged merged = new Merged(allowDifferentLgConfigK);
      merged.add(HllSketch.heapify(bytes));
      return merged;
    }
  }

  /**
   * Estimates the number of distinct values in a sketch.
   *
   * @param sketch one from {@code hll_sketch_agg} or {@code hll_union_agg}, here or on Spark
   */
  @HiveFunction
  @Example(sql = "hll_sketch_estimate(unhex('0201070C030801082BF2FB06'))", result = "1")
  public static long hllSketchEstimate(byte[] sketch) {
    return Math.round(StoredSketch.read(sketch).getEstimate());
  }
}
