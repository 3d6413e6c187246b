package io.hivefn.functions.bitmaps;

import static java.util.Objects.requireNonNull;

import io.hivefn.Example;
import io.hivefn.HiveFunction;
import io.hivefn.Prepared;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The SQL functions for bitmaps. */
public final class Bitmaps {
  private Bitmaps() {}

  /**
   * Makes a bitmap of the distinct values of a group.
   *
   * @param value a whole number; NULL is left out
   */
  @HiveFunction
  @Example(
      sql = "SELECT rb_cardinality(rb_build_agg(x)) FROM (SELECT explode(array(7, 5, 7)) AS x) t",
      result = "2")
  public static void rbBuildAgg(Any any, long value) {
    any.bitmap.add(value);
  }

  /**
   * Gives the bitmap of the values that are in any bitmap of a group.
   *
   * @param bitmap a bitmap; NULL is left out
   */
  @HiveFunction
  @Example(
      sql =
          "SELECT rb_to_array(rb_or_agg(rb_build(a))) FROM (SELECT explode(array(array(1, 2), array(2, 3))) AS a) t",
      result = "[1,2,3]")
  public static void rbOrAgg(Any any, Bitmap bitmap) {
    any.bitmap.or(bitmap);
  }

  /** The values so far. */
  static final class Any {
    Bitmap bitmap = new Bitmap();

    void merge(Any other) {
      bitmap.or(other.bitmap);
    }

    /** An empty bitmap if there was no row. */
    Bitmap result() {
      return bitmap;
    }
  }

  /**
   * Gives the bitmap of the values that are in every bitmap of a group.
   *
   * @param bitmap a bitmap; NULL is left out
   */
  @HiveFunction
  @Example(
      sql =
          "SELECT rb_to_array(rb_and_agg(rb_build(a))) FROM (SELECT explode(array(array(1, 2), array(2, 3))) AS a) t",
      result = "[2]")
  public static void rbAndAgg(Every every, Bitmap bitmap) {
    every.add(bitmap);
  }

  /** The values that all bitmaps so far share. */
  static final class Every {
    @Nullable Bitmap shared;

    void add(Bitmap bitmap) {
      shared = shared == null ? bitmap : shared.and(bitmap);
    }

    void merge(Every other) {
      add(requireNonNull(other.shared));
    }

    /** NULL if there was no row. */
    @Nullable Bitmap result() {
      return shared;
    }
  }

  /**
   * Makes a bitmap of an array's elements.
   *
   * @param values whole numbers; NULL elements are left out
   */
  @HiveFunction
  @Example(
      sql = "hex(rb_build(array(1)))",
      result = "0100000000000000000000003A3000000100000000000000100000000100")
  public static Bitmap rbBuild(List<@Nullable Long> values) {
    Bitmap bitmap = new Bitmap();
    for (Long value : values) {
      if (value != null) {
        bitmap.add(value);
      }
    }
    return bitmap;
  }

  /**
   * Gives the bitmap of the values that are in both of two bitmaps.
   *
   * @param first a bitmap
   * @param second another
   */
  @HiveFunction
  @Example(
      sql = "rb_to_array(rb_and(rb_build(array(1, 2)), rb_build(array(2, 3))))",
      result = "[2]")
  public static Bitmap rbAnd(Bitmap first, Bitmap second) {
    return first.and(second);
  }

  /**
   * Gives the bitmap of the values that are in either of two bitmaps.
   *
   * @param first a bitmap
   * @param second another
   */
  @HiveFunction
  @Example(
      sql = "rb_to_array(rb_or(rb_build(array(1, 2)), rb_build(array(2, 3))))",
      result = "[1,2,3]")
  public static Bitmap rbOr(Bitmap first, Bitmap second) {
    return first.or(second);
  }

  /**
   * Gives the bitmap of the values that are in exactly one of two bitmaps.
   *
   * @param first a bitmap
   * @param second another
   */
  @HiveFunction
  @Example(
      sql = "rb_to_array(rb_xor(rb_build(array(1, 2)), rb_build(array(2, 3))))",
      result = "[1,3]")
  public static Bitmap rbXor(Bitmap first, Bitmap second) {
    return first.with(second, (mine, theirs) -> mine.xor(theirs));
  }

  /**
   * Gives the bitmap of the values that are in one bitmap and not in another.
   *
   * @param first a bitmap
   * @param second another
   */
  @HiveFunction
  @Example(
      sql = "rb_to_array(rb_andnot(rb_build(array(1, 2)), rb_build(array(2, 3))))",
      result = "[1]")
  public static Bitmap rbAndnot(Bitmap first, Bitmap second) {
    return first.with(second, (mine, theirs) -> mine.andNot(theirs));
  }

  /**
   * Counts the values in a bitmap.
   *
   * @param bitmap a bitmap
   */
  @HiveFunction
  @Example(sql = "rb_cardinality(rb_build(array(7, 5, 7)))", result = "2")
  public static long rbCardinality(Bitmap bitmap) {
    return bitmap.cardinality();
  }

  /**
   * Tells whether a bitmap holds a value.
   *
   * @param bitmap a bitmap
   * @param value what to look for
   */
  @HiveFunction
  @Example(sql = "rb_contains(rb_build(array(7, 5)), 5)", result = "true")
  public static boolean rbContains(
      @Prepared(value = "read", in = Bitmap.class) Bitmap bitmap, long value) {
    return bitmap.contains(value);
  }

  /**
   * Gives the values of a bitmap in ascending order.
   *
   * @param bitmap a bitmap of up to 10,000,000 values
   */
  @HiveFunction
  @Example(sql = "rb_to_array(rb_build(array(7, -5, 7)))", result = "[-5,7]")
  public static long[] rbToArray(Bitmap bitmap) {
    return bitmap.toArray();
  }

  /**
   * Writes a bitmap in the format of another system.
   *
   * @param bitmap a bitmap. A negative value is an error, and so is one above 4294967295 for a
   *     format of 32 bits
   * @param format roaring32 (Roaring's portable 32-bit format), doris (also for StarRocks),
   *     clickhouse (a groupBitmap of UInt64) or clickhouse32 (one of UInt32)
   */
  @HiveFunction
  @Example(sql = "hex(rb_export(rb_build(array(7)), 'doris'))", result = "0107000000")
  @Example(
      sql = "hex(rb_export(rb_build(array(7)), 'clickhouse'))",
      result = "00010700000000000000")
  public static byte[] rbExport(Bitmap bitmap, BitmapFormat format) {
    return format.write(bitmap);
  }

  /**
   * Reads a bitmap from the format of another system.
   *
   * @param bytes what that system wrote. A value above 9223372036854775807 is an error
   * @param format roaring32, doris, clickhouse or clickhouse32, as for {@code rb_export}
   */
  @HiveFunction
  @Example(
      sql =
          "rb_to_array(rb_import(unhex('3A30000001000000000001001000000005000700'), 'roaring32'))",
      result = "[5,7]")
  public static Bitmap rbImport(byte[] bytes, BitmapFormat format) {
    return format.read(bytes);
  }
}
