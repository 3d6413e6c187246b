package io.hivefn.conformance;

import io.hivefn.Default;
import io.hivefn.HiveFunction;
import java.time.LocalDate;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Functions that are not deterministic. */
@SuppressWarnings("UnusedVariable") // The arguments only decide how Hive runs the call.
public final class Counters {
  private static final AtomicLong CALLS = new AtomicLong();

  private Counters() {}

  @HiveFunction(deterministic = false)
  static long tick(@Nullable @Default("NULL") Long seed) {
    return CALLS.incrementAndGet();
  }

  @HiveFunction(deterministic = false)
  static long tickOn(LocalDate day) {
    return CALLS.incrementAndGet();
  }

  @HiveFunction(deterministic = false)
  static long tickWide(int a, int b, int c, int d) {
    return CALLS.incrementAndGet();
  }

  /** Only says that it is not deterministic, so that its answers can be checked. */
  @HiveFunction(deterministic = false)
  static long unsure(long value) {
    return value - 1;
  }
}
