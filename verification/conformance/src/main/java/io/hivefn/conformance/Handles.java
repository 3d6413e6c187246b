package io.hivefn.conformance;

import io.hivefn.HiveFunction;
import io.hivefn.Prepared;
import java.util.concurrent.atomic.AtomicInteger;

/** Functions with a prepared value that must be open while in use, and closed afterwards. */
public final class Handles {
  private static final AtomicInteger OPEN = new AtomicInteger();

  private Handles() {}

  static final class Handle implements AutoCloseable {
    boolean open = true;

    @Override
    public void close() {
      open = false;
      OPEN.decrementAndGet();
    }
  }

  static Handle open(String unused) {
    OPEN.incrementAndGet();
    return new Handle();
  }

  @HiveFunction
  static boolean isOpen(long unused, @Prepared("open") Handle handle) {
    return handle.open;
  }

  /** The same through Hive's adaptor. */
  @HiveFunction
  static boolean isOpen(@Prepared("open") Handle handle, long... unused) {
    return handle.open;
  }

  @HiveFunction
  static void countOpen(Aggregates.Sum sum, @Prepared("open") Handle handle) {
    Aggregates.mySum(sum, handle.open ? 1 : 0);
  }

  @HiveFunction(deterministic = false)
  static int openHandles() {
    return OPEN.get();
  }
}
