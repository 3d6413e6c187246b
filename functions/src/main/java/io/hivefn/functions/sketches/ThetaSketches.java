package io.hivefn.functions.sketches;

import static java.util.Objects.requireNonNull;

import io.hivefn.Default;
import io.hivefn.Example;
import io.hivefn.HiveFunction;
import io.hivefn.TypeOf;
import io.hivefn.functions.common.Refusals;
import org.apache.datasketches.theta.SetOperation;
import org.apache.datasketches.theta.Union;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Theta sketches, in the form that Spark's functions of the same names have. */
public final class ThetaSketches {
  private static final int MIN_LG_ENTRIES = 4;
  private static final int MAX_LG_ENTRIES = 26;

  // The sketches of {1, 2, 3} and of {3, 4}.
  private static final String TWO_SKETCHES =
      " FROM (SELECT theta_sketch_agg(if(x <= 3, x, NULL)) AS a, theta_sketch_agg(if(x >= 3, x, NULL)) AS b"
          + " FROM (SELECT explode(array(1, 2, 3, 4)) AS x) t) sketches";

  // The sketches of {a, b} and of {b, c}.
  private static final String TWO_DAYS =
      " FROM (SELECT theta_sketch_agg(id) AS s FROM (SELECT stack(4, 1, 'a', 1, 'b', 2, 'b', 2, 'c') AS (d, id)) t"
          + " GROUP BY d) days";

  private ThetaSketches() {}

  /**
   * Makes a sketch of a group's distinct values, to unite, intersect and subtract later.
   *
   * @param value what to count; NULL and, as on Spark, empty text are left out. The number 1 and
   *     the text '1' are two values
   * @param lgNomEntries from 4 to 26: the sketch is exact up to 2 to this power values. Beyond
   *     that, at 12, it has a standard error of 1.6% and about 25 KB
   */
  @HiveFunction
  @Example(
      sql =
          "SELECT theta_sketch_estimate(theta_sketch_agg(x)) FROM (SELECT explode(array('a', 'b', 'a')) AS x) t",
      result = "2")
  public static void thetaSketchAgg(Any any, Text value, @Default("12") int lgNomEntries) {
    any.union.update(value.copyBytes());
  }

  @HiveFunction
  public static void thetaSketchAgg(Any any, long value, @Default("12") int lgNomEntries) {
    any.union.update(value);
  }

  @HiveFunction
  public static void thetaSketchAgg(
      Any any, double value, @Default("12") int lgNomEntries, @TypeOf("value") String type) {
    if (type.startsWith("decimal")) {
      throw new IllegalArgumentException(
          "value is a decimal, which would lose digits as a double; cast it to bigint or string");
    }
    any.union.update(value);
  }

  @HiveFunction
  public static void thetaSketchAgg(Any any, byte[] value, @Default("12") int lgNomEntries) {
    any.union.update(value);
  }

  @HiveFunction
  public static void thetaSketchAgg(Any any, int[] value, @Default("12") int lgNomEntries) {
    any.union.update(value);
  }

  @HiveFunction
  public static void thetaSketchAgg(Any any, long[] value, @Default("12") int lgNomEntries) {
    any.union.update(value);
  }

  /**
   * Gives the sketch of the values that are in any sketch of a group.
   *
   * @param sketch a theta sketch, from here or from Spark; NULL is left out
   * @param lgNomEntries the result's size, as for {@code theta_sketch_agg}
   */
  @HiveFunction
  @Example(sql = "SELECT theta_sketch_estimate(theta_union_agg(s))" + TWO_DAYS, result = "3")
  public static void thetaUnionAgg(Any any, byte[] sketch, @Default("12") int lgNomEntries) {
    any.add(sketch);
  }

  /** The values so far. */
  static final class Any {
    final Union union;

    Any(int lgNomEntries) {
      union = SetOperation.builder().setNominalEntries(entriesOf(lgNomEntries)).buildUnion();
    }

    Any add(byte[] sketch) {
      union.union(StoredTheta.sketchOf(StoredTheta.read(sketch, "sketch")));
      return this;
    }

    void merge(Any other) {
      union.union(other.union.getResult(false, null));
    }

    /** An empty sketch if there was no row. */
    byte[] result() {
      return union.getResult().toByteArrayCompressed();
    }

    byte[] toPartial() {
      return union.getResult().toByteArray();
    }

    static Any fromPartial(byte[] bytes, int lgNomEntries) {
      return new Any(lgNomEntries).add(bytes);
    }
  }

  private static int entriesOf(int lgNomEntries) {
    return 1
        << Refusals.requireFrom(MIN_LG_ENTRIES, MAX_LG_ENTRIES, lgNomEntries, "lg_nom_entries");
  }

  /**
   * Gives the sketch of the values that are in every sketch of a group.
   *
   * @param sketch a theta sketch, from here or from Spark; NULL is left out
   */
  @HiveFunction
  @Example(sql = "SELECT theta_sketch_estimate(theta_intersection_agg(s))" + TWO_DAYS, result = "1")
  public static void thetaIntersectionAgg(Every every, byte[] sketch) {
    every.add(StoredTheta.read(sketch, "sketch"));
  }

  /** The values that all sketches so far share. */
  static final class Every {
    @Nullable Hashes shared;

    void add(Hashes hashes) {
      shared = shared == null ? hashes : shared.and(hashes);
    }

    void merge(Every other) {
      add(requireNonNull(other.shared));
    }

    /** An empty sketch if there was no row. */
    byte[] result() {
      return StoredTheta.write(shared == null ? Hashes.NONE : shared);
    }
  }

  /**
   * Gives the sketch of the values that are in either of two sketches.
   *
   * @param first a theta sketch
   * @param second another
   * @param lgNomEntries the result's size, as for {@code theta_sketch_agg}
   */
  @HiveFunction
  @Example(sql = "SELECT theta_sketch_estimate(theta_union(a, b))" + TWO_SKETCHES, result = "4")
  public static byte[] thetaUnion(byte[] first, byte[] second, @Default("12") int lgNomEntries) {
    return StoredTheta.write(
        StoredTheta.read(first, "first")
            .or(StoredTheta.read(second, "second"), entriesOf(lgNomEntries)));
  }

  /**
   * Gives the sketch of the values that are in both of two sketches.
   *
   * @param first a theta sketch
   * @param second another
   */
  @HiveFunction
  @Example(
      sql = "SELECT theta_sketch_estimate(theta_intersection(a, b))" + TWO_SKETCHES,
      result = "1")
  public static byte[] thetaIntersection(byte[] first, byte[] second) {
    return StoredTheta.write(
        StoredTheta.read(first, "first").and(StoredTheta.read(second, "second")));
  }

  /**
   * Gives the sketch of the values that are in one sketch and not in another.
   *
   * @param first a theta sketch
   * @param second another
   */
  @HiveFunction
  @Example(
      sql = "SELECT theta_sketch_estimate(theta_difference(a, b))" + TWO_SKETCHES,
      result = "2")
  public static byte[] thetaDifference(byte[] first, byte[] second) {
    return StoredTheta.write(
        StoredTheta.read(first, "first").andNot(StoredTheta.read(second, "second")));
  }

  /**
   * Estimates the number of distinct values in a theta sketch.
   *
   * @param sketch one from a {@code theta_} function, here or on Spark
   */
  @HiveFunction
  @Example(sql = "theta_sketch_estimate(unhex('01030300003ACC9315F97DCBBD86A105'))", result = "1")
  public static long thetaSketchEstimate(byte[] sketch) {
    return Math.round(StoredTheta.read(sketch, "sketch").estimate());
  }
}
