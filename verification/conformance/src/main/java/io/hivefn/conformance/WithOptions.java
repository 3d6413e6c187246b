package io.hivefn.conformance;

import static java.util.stream.Collectors.toList;

import io.hivefn.Counter;
import io.hivefn.Default;
import io.hivefn.HiveFunction;
import io.hivefn.Prepared;
import io.hivefn.Setting;
import io.hivefn.TypeOf;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.LongConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Aggregates whose states take options, and functions that read their session. */
@SuppressWarnings("UnusedVariable") // Options go to a constructor.
public final class WithOptions {
  private WithOptions() {}

  /** The k smallest, after k itself. */
  @HiveFunction
  static void leastK(Heap heap, long value, @Default("2") int k) {
    heap.add(value);
  }

  static final class Heap {
    final int k;
    final long capacity;
    final PriorityQueue<Long> values = new PriorityQueue<>(Comparator.reverseOrder());

    Heap(int k) {
      if (k < 1) {
        throw new IllegalArgumentException("k must be positive");
      }
      this.k = k;
      capacity = k;
    }

    void add(long value) {
      values.add(value);
      if (values.size() > capacity) {
        values.remove();
      }
    }

    void merge(Heap other) {
      other.values.forEach(this::add);
    }

    List<Long> result() {
      return Stream.concat(Stream.of((long) k), values.stream().sorted()).collect(toList());
    }
  }

  /** A label from all the options, and the number of texts that match. */
  @HiveFunction
  static void tally(
      Tally tally,
      String text,
      Pattern regex,
      List<String> labels,
      @Setting("tally.unit") @Default("rows") String unit) {
    tally.count += regex.matcher(text).find() ? 1 : 0;
  }

  static final class Tally {
    final String label;
    long count;

    Tally(Pattern regex, List<String> labels, String unit, @TypeOf("text") String type) {
      label = regex + " " + String.join("+", labels) + " " + type + " " + unit;
    }

    void merge(Tally other) {
      count += other.count;
    }

    String result() {
      return label + " " + count;
    }

    long toPartial() {
      return count;
    }

    static Tally fromPartial(
        long count, String unit, Pattern regex, @TypeOf("text") String type, List<String> labels) {
      Tally tally = new Tally(regex, labels, unit, type);
      tally.count = count;
      return tally;
    }
  }

  /**
   * Multiplies by a setting.
   *
   * @param factor what to multiply by
   */
  @HiveFunction
  static long boosted(long value, @Setting("boost.factor") @Default("3") long factor) {
    return value * factor;
  }

  @HiveFunction
  static Stream<String> settingsOf(
      long unused,
      @Setting("needed.day") LocalDate day,
      @Setting("needed.shade") Scalars.@Nullable Shade shade,
      @Setting("needed.wait") @Default("PT1M") Duration wait) {
    return Stream.of(day + " " + shade + " " + wait.toMillis() / 1000);
  }

  @HiveFunction
  static String sparkZone(
      long unused, @Setting("spark.sql.session.timeZone") @Default("unset") String zone) {
    return zone;
  }

  @HiveFunction
  static boolean isOnList(
      String word,
      @Setting("list.file") @Prepared(value = "read", in = Loaders.class) Loaders.Words words) {
    return words.all.contains(word);
  }

  /** Counts the values below zero. */
  @HiveFunction
  static long clamped(long value, @Counter("below zero") LongConsumer below) {
    below.accept(value < 0 ? 1 : 0);
    return Math.max(0, value);
  }
}
