package io.hivefn.functions.collections;

import io.hivefn.Example;
import io.hivefn.HiveFunction;
import java.math.BigDecimal;
import java.util.Arrays;
import org.apache.datasketches.hll.HllSketch;
import org.apache.datasketches.hll.Union;
import org.apache.hadoop.io.Text;

/** Approximate distinct counts, by HyperLogLog. */
public final class DistinctCounts {
  private DistinctCounts() {}

  /**
   * Estimates the number of distinct values in a group, in at most 16 KB.
   *
   * <p>The standard error is about 0.8%. The estimate does not depend on the order of the rows or
   * on how they are split among tasks. Dates and timestamps are counted as their text.
   *
   * @param value what to count; NULL is left out
   */
  @HiveFunction
  @Example(
      sql = "SELECT hll_count(x) FROM (SELECT explode(array('a', 'b', 'a', '')) AS x) t",
      result = "3")
  public static void hllCount(Sketch sketch, Text value) {
    hllCount(sketch, value.copyBytes());
  }

  @HiveFunction
  public static void hllCount(Sketch sketch, long value) {
    sketch.union.update(value);
  }

  @HiveFunction
  public static void hllCount(Sketch sketch, double value) {
    sketch.union.update(value);
  }

  @HiveFunction
  public static void hllCount(Sketch sketch, BigDecimal value) {
    sketch.union.update(value.stripTrailingZeros().toString());
  }

  @HiveFunction
  public static void hllCount(Sketch sketch, boolean value) {
    sketch.union.update(value ? 1 : 0);
  }

  @HiveFunction
  public static void hllCount(Sketch sketch, byte[] value) {
    // The sketch ignores an empty value, so each gets one more byte.
    sketch.union.update(Arrays.copyOf(value, value.length + 1));
  }

  /** The values seen so far. */
  static final class Sketch {
    private static final int LOG_REGISTERS = 14;

    final Union union = new Union(LOG_REGISTERS);

    void merge(Sketch other) {
      union.update(other.union.getResult());
    }

    long result() {
      // Not getEstimate, which depends on the order of the updates.

      return Math.round(union.getResult().getCompositeEstimate());
    }

    byte[] toPartial() {
      return union.getResult().toCompactByteArray();
    }

    static Sketch fromPartial(byte[] bytes) {
      Sketch sketch = new Sketch();
      sketch.union.update(HllSketch.heapify(bytes));
      return sketch;
    }
  }
}
