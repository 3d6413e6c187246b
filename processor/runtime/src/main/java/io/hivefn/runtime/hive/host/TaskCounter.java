package io.hivefn.runtime.hive.host;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.hive.engine.Tasks;
import java.util.function.LongConsumer;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.mapred.Counters;
import org.apache.hadoop.mapred.Reporter;
import org.jspecify.annotations.Nullable;

/** A Hadoop counter of whichever task is running. Outside Hive's tasks it does nothing. */
final class TaskCounter implements LongConsumer {
  private final String group;
  private final String name;
  private Counters.@Nullable Counter counter;

  TaskCounter(String group, String name) {
    this.group = group;
    this.name = name;
  }

  @Override
  public void accept(long amount) {
    if (counter == null) {
      MapredContext task = MapredContext.get();
      Reporter reporter = task == null ? null : task.getReporter();
      counter = reporter == null ? null : reporter.getCounter(group, name);
      if (counter == null) {
        return;
      }
      Tasks.closeAtEnd(() -> counter = null); // A container's next task has counters of its own.
    }
    requireNonNull(counter).increment(amount);
  }
}
