package io.hivefn.runtime.aggregate;

import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ToLongFunction;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.jspecify.annotations.Nullable;

/**
 * Tells Hive how much heap a group takes, so that map-side aggregation flushes in time.
 *
 * <p>Hive asks about one group in a thousand, right after that group's first row. So the answer
 * also draws on an older group, and a state that can grow is never reported as tiny.
 *
 * <p>It asks on every row while the number of groups rests at a multiple of a thousand, and adds
 * all answers up in one int. Once that overflows, it flushes each row. So a task's answers have a
 * budget, after which Hive's own look at the heap protects it.
 */
final class SizeEstimator {
  private static final int GROWING_STATE_FLOOR = 16 * 1024;

  /** This leaves room in the int for the keys, and for the functions of other jars. */
  private static final long BUDGET = 1 << 29;

  private static final Map<MapredContext, AtomicLong> BUDGETS_LEFT =
      Collections.synchronizedMap(new WeakHashMap<>());

  private final ToLongFunction<Buffer> measure;
  private final long floor;
  private final AtomicLong budgetLeft;
  private @Nullable Buffer lastAsked;

  SizeEstimator(ToLongFunction<Buffer> measure, boolean canGrow) {
    this.measure = measure;
    floor = canGrow ? GROWING_STATE_FLOOR : 1;
    MapredContext task = MapredContext.get();
    budgetLeft =
        task == null
            ? new AtomicLong(BUDGET)
            : BUDGETS_LEFT.computeIfAbsent(task, any -> new AtomicLong(BUDGET));
  }

  int estimate(Buffer buffer) {
    if (budgetLeft.get() == 0) {
      return 0;
    }
    long older = lastAsked == null ? 0 : sizeOf(lastAsked);
    lastAsked = buffer;
    long answer = Math.min(budgetLeft.get(), Math.max(floor, Math.max(older, sizeOf(buffer))));
    budgetLeft.addAndGet(-answer);
    return (int) answer;
  }

  /** A state is measured again only when its rows have doubled. */
  private long sizeOf(Buffer buffer) {
    if (buffer.state != null && buffer.rows >= 2 * buffer.rowsWhenMeasured) {
      buffer.measuredBytes = measure.applyAsLong(buffer);
      buffer.rowsWhenMeasured = buffer.rows;
    }
    return buffer.measuredBytes;
  }
}
