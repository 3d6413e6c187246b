package io.hivefn.conformance;

import io.hivefn.Counter;
import io.hivefn.Default;
import io.hivefn.HiveFunction;
import io.hivefn.State;
import java.io.IOException;
import java.util.AbstractMap;
import java.util.ArrayDeque;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Functions that remember earlier rows. */
@SuppressWarnings("UnusedVariable") // Some arguments only decide how the engine runs the call.
public final class RowStates {
  private RowStates() {}

  static final class Total {
    long sum;
  }

  @HiveFunction
  static long rowNo(@State Total rows, @Nullable @Default("NULL") Long unused) {
    return ++rows.sum;
  }

  @HiveFunction
  static long runningSum(long value, @State Total total) {
    total.sum += value;
    return total.sum;
  }

  static final class Sequence {
    long next;

    Sequence(long start) {
      next = start;
    }
  }

  @HiveFunction
  static long countFrom(@State Sequence sequence, long start) {
    return sequence.next++;
  }

  @HiveFunction
  static @Nullable Text previousText(@State ArrayDeque<Text> earlier, Text text) {
    earlier.add(text);
    return earlier.size() > 1 ? earlier.remove() : null;
  }

  static final class Run {
    String key = "";
    int length;

    Stream<Map.Entry<String, Integer>> finish() {
      return length == 0 ? Stream.empty() : Stream.of(new AbstractMap.SimpleEntry<>(key, length));
    }
  }

  /** One row for each run of equal keys. */
  @HiveFunction(aliases = "streaks")
  static Stream<Map.Entry<String, Integer>> runs(@State Run run, String key) {
    Stream<Map.Entry<String, Integer>> ended = key.equals(run.key) ? Stream.empty() : run.finish();
    run.length = key.equals(run.key) ? run.length + 1 : 1;
    run.key = key;
    return ended;
  }

  static final class Place {
    String key = "";
    long number;
  }

  /** Numbers the rows of each run of equal keys. */
  @HiveFunction
  static long placeInRun(@State Place place, String key) {
    place.number = key.equals(place.key) ? place.number + 1 : 1;
    place.key = key;
    return place.number;
  }

  static final class Sink implements AutoCloseable {
    final Handles.Handle handle = Handles.open("");
    boolean full;

    @Override
    public void close() throws IOException {
      handle.close();
      if (full) {
        throw new IOException("the sink is full");
      }
    }
  }

  /** A negative value makes closing fail. */
  @HiveFunction
  static boolean sunk(@State Sink sink, long value) {
    sink.full |= value < 0;
    return sink.handle.open;
  }

  @HiveFunction
  static Stream<Boolean> sunkRows(@State Sink sink, long value) {
    return Stream.of(sunk(sink, value));
  }

  private static final AtomicLong COUNT_AT_CLOSE = new AtomicLong();

  static final class Tally implements AutoCloseable {
    final LongConsumer counter;
    long rows;

    Tally(LongConsumer counter) {
      this.counter = counter;
    }

    @Override
    public void close() {
      counter.accept(rows);
      COUNT_AT_CLOSE.set(
          MapredContext.get().getReporter().getCounter("counted_at_close", "rows").getValue());
    }
  }

  @HiveFunction
  static long countedAtClose(
      @State Tally tally, long unused, @Counter("rows") LongConsumer counter) {
    return ++tally.rows;
  }

  /** What that counter stood at when a state was last closed. */
  @HiveFunction(deterministic = false)
  static long countAtClose() {
    return COUNT_AT_CLOSE.get();
  }
}
