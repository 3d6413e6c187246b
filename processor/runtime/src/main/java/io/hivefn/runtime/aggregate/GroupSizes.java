package io.hivefn.runtime.aggregate;

import java.io.Closeable;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ToLongFunction;
import org.apache.hadoop.hive.ql.exec.MapredContext;

/**
 * Knows roughly how much heap the groups in Hive's table take, from a sample of them.
 *
 * <p>Hive flushes groups by the sizes that it is told. It asks on every row while their number
 * rests at a multiple of a thousand, and adds all answers up in one int. Once that overflows, it
 * flushes each row. So a task's answers have a budget, after which Hive's own look at the heap
 * protects it. At any other number of groups it neither asks nor looks, so groups that grow then
 * must be spilled.
 */
final class GroupSizes implements Closeable {
  /**
   * One of so many groups stands for the others. A prime, so that no pattern of keys escapes it.
   */
  private static final int SAMPLING = 61;

  /** This leaves room in the int for the keys, and for the functions of other jars. */
  private static final long BUDGET = 1 << 29;

  private static final int EMPTY_BUFFER_BYTES = 48;

  private static final long HEAP_SHARE = Runtime.getRuntime().maxMemory() / 4;

  /** Those of all calls that share this JVM's heap. */
  private static final AtomicLong SAMPLED_BYTES = new AtomicLong();

  private static final Map<MapredContext, AtomicLong> BUDGETS_LEFT =
      Collections.synchronizedMap(new WeakHashMap<>());

  private final ToLongFunction<Buffer> measure;
  private final AtomicLong budgetLeft;
  private long groups;
  private long sampledGroups;
  private long sampledBytes;

  GroupSizes(ToLongFunction<Buffer> measure) {
    this.measure = measure;
    MapredContext task = MapredContext.get();
    budgetLeft =
        task == null
            ? new AtomicLong(BUDGET)
            : BUDGETS_LEFT.computeIfAbsent(task, any -> new AtomicLong(BUDGET));
  }

  /** Twice what a group takes now, since most are still growing. */
  int estimate(Buffer buffer) {
    if (budgetLeft.get() == 0) {
      return 0;
    }
    // A new group shows at once if groups get larger. For the others, the sample stands.
    if (buffer.bytes == 0 && buffer.rows <= 1) {
      update(buffer);
    }
    long answer = Math.min(budgetLeft.get(), 2 * Math.max(buffer.bytes, average()));
    budgetLeft.addAndGet(-answer);
    return (int) answer;
  }

  private long average() {
    return sampledBytes / Math.max(1, sampledGroups);
  }

  /** Notes that a group has begun or grown. */
  void grew(Buffer buffer) {
    if (!buffer.isCounted) {
      buffer.isCounted = true;
      buffer.isSampled = groups++ % SAMPLING == SAMPLING - 1;
      if (buffer.isSampled) {
        sampledGroups++;
        buffer.bytes = 0;
      }
    }
    if (buffer.isSampled) {
      update(buffer);
    }
  }

  /** Measures a group. */
  void update(Buffer buffer) {
    setBytes(buffer, buffer.state == null ? EMPTY_BUFFER_BYTES : measure.applyAsLong(buffer));
  }

  /** Notes that a group has left the table. */
  void forget(Buffer buffer) {
    setBytes(buffer, 0);
    sampledGroups -= buffer.isSampled ? 1 : 0;
    buffer.isSampled = false;
  }

  private void setBytes(Buffer buffer, long bytes) {
    if (buffer.isSampled) {
      sampledBytes += bytes - buffer.bytes;
      SAMPLED_BYTES.addAndGet(bytes - buffer.bytes);
    }
    buffer.bytes = bytes;
  }

  /** Whether the heap is getting full, and these groups are a fair part of it. */
  boolean areTooLarge() {
    return SAMPLED_BYTES.get() * SAMPLING > HEAP_SHARE && sampledBytes * SAMPLING > HEAP_SHARE / 16;
  }

  @Override
  public void close() {
    SAMPLED_BYTES.addAndGet(-sampledBytes);
    sampledBytes = 0;
  }
}
