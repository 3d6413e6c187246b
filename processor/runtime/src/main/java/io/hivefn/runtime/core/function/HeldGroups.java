package io.hivefn.runtime.core.function;

import java.io.Closeable;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ToLongFunction;

/**
 * The groups of one call that an engine keeps at once, and how much heap they take.
 *
 * <p>Hive's {@code GroupByOperator.shouldBeFlushed} looks at the heap only while the number of
 * groups is a multiple of a thousand, so groups that grow must be spilled. Measuring a group means
 * writing it, so that is done only when a collection has left the heap rather full, and changed.
 */
final class HeldGroups implements Closeable {
  private static final long HEAP = Runtime.getRuntime().maxMemory();
  private static final int MOST_ROWS_BETWEEN_LOOKS = 64;
  private static final List<GarbageCollectorMXBean> COLLECTORS =
      ManagementFactory.getGarbageCollectorMXBeans();

  /** Those of all calls that share this JVM's heap. */
  private static final AtomicLong ALL_BYTES = new AtomicLong();

  private final List<Group> groups = new ArrayList<>();
  private final ToLongFunction<Group> measure;
  private int rowsBetweenLooks = 1;
  private int rowsUntilLook = 1;
  private long usedAtLook;
  private long usedAtMeasuring;
  private long collectionsAtLook;

  HeldGroups(ToLongFunction<Group> measure) {
    this.measure = measure;
  }

  /** Notes that a group has taken a row, and tells whether all must now be spilled. */
  boolean grew(Group group) {
    if (group.place < 0) {
      group.place = groups.size();
      groups.add(group);
    }
    group.hasGrown = true;
    return --rowsUntilLook == 0 && areTooLarge();
  }

  private boolean areTooLarge() {
    long used = Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    boolean rowsAreLarge = Math.abs(used - usedAtLook) > HEAP / 64;
    rowsBetweenLooks = rowsAreLarge ? 1 : Math.min(2 * rowsBetweenLooks, MOST_ROWS_BETWEEN_LOOKS);
    rowsUntilLook = rowsBetweenLooks;
    usedAtLook = used;
    long collectionsBefore = collectionsAtLook;
    collectionsAtLook = 0;
    for (GarbageCollectorMXBean collector : COLLECTORS) {
      collectionsAtLook += collector.getCollectionCount();
    }
    if (collectionsAtLook == collectionsBefore
        || used < HEAP / 4
        || Math.abs(used - usedAtMeasuring) < HEAP / 32) {
      return false;
    }
    usedAtMeasuring = used;
    for (int i = 0; i < groups.size() && ALL_BYTES.get() <= HEAP / 8; i++) {
      if (groups.get(i).hasGrown) {
        setBytes(groups.get(i), measure.applyAsLong(groups.get(i)));
      }
    }
    return ALL_BYTES.get() > HEAP / 8;
  }

  private static void setBytes(Group group, long bytes) {
    if (bytes != group.bytes) {
      ALL_BYTES.addAndGet(bytes - group.bytes);
    }
    group.bytes = bytes;
    group.hasGrown = false;
  }

  /** Gives all groups, and holds none any longer. */
  List<Group> release() {
    List<Group> all = new ArrayList<>(groups);
    all.forEach(this::forget);
    usedAtMeasuring = 0;
    return all;
  }

  /** Notes that a group has left the table, if it was there. */
  void forget(Group group) {
    if (group.place >= 0) {
      Group last = groups.remove(groups.size() - 1);
      if (last != group) {
        groups.set(group.place, last);
        last.place = group.place;
      }
      group.place = -1;
      setBytes(group, 0);
    }
  }

  /** Frees the states, so that a task which has run out of heap can still end. */
  @Override
  public void close() {
    while (!groups.isEmpty()) {
      Group group = groups.get(groups.size() - 1);
      forget(group);
      group.clear();
    }
  }
}
