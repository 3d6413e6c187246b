package io.hivefn.runtime.spark.expression;

import io.hivefn.runtime.spark.host.RunningSpark;
import io.hivefn.runtime.spark.host.SparkHost;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongConsumer;
import org.apache.spark.util.LongAccumulator;

/** The host of a native call. Its counters are accumulators, named {@code function.counter}. */
final class CountingHost extends SparkHost {
  private static final long serialVersionUID = 1;

  private final ConcurrentHashMap<String, LongAccumulator> counters = new ConcurrentHashMap<>();

  /** Only the driver can make one, and it binds each call before a task does. */
  @Override
  public LongConsumer counter(String function, String name) {
    return counters.computeIfAbsent(
            function + "." + name, key -> RunningSpark.context().longAccumulator(key))
        ::add;
  }
}
