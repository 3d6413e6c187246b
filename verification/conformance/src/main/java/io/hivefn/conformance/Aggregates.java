package io.hivefn.conformance;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.hivefn.Decimal;
import io.hivefn.Default;
import io.hivefn.HiveFunction;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Aggregates with each kind of state. */
public final class Aggregates {
  private Aggregates() {}

  @HiveFunction
  static void mySum(Sum sum, long value) {
    sum.total += value;
    sum.seen = true;
  }

  @HiveFunction
  static void rowCount(Sum sum) {
    mySum(sum, 1);
  }

  static final class Sum {
    long total;
    boolean seen;

    void merge(Sum other) {
      total += other.total;
    }

    @Nullable Long result() {
      return seen ? total : null;
    }
  }

  @HiveFunction
  static void longest(Longest longest, String text) {
    if (longest.text == null || text.length() > longest.text.length()) {
      longest.text = text;
    }
  }

  static final class Longest {
    @Nullable String text;

    void merge(Longest other) {
      longest(this, requireNonNull(other.text));
    }

    @Nullable String result() {
      return text;
    }
  }

  /** Counts distinct letters, and NULL as one more. */
  @HiveFunction
  static void letters(Letters letters, @Nullable String text) {
    letters.rows[text == null ? 0 : 1]++;
    String.valueOf(text == null ? "?" : text).chars().forEach(letters.seen::add);
  }

  static final class Letters {
    final Set<Integer> seen = new HashSet<>();
    final long[] rows = new long[2];

    void merge(Letters other) {
      seen.addAll(other.seen);
      Arrays.setAll(rows, i -> rows[i] + other.rows[i]);
    }

    int result() {
      return rows[0] + rows[1] == 0 ? -1 : seen.size();
    }
  }

  /** Its result shows that the constructor's map, with its order, survived the shuffle. */
  @HiveFunction
  static void ledger(Ledger ledger, LocalDateTime time, BigDecimal amount) {
    ledger.byTime.merge(time, amount, BigDecimal::add);
  }

  static final class Ledger {
    @Decimal(precision = 38, scale = 2)
    Map<LocalDateTime, BigDecimal> byTime = new TreeMap<>(Comparator.reverseOrder());

    void merge(Ledger other) {
      other.byTime.forEach((time, amount) -> ledger(this, time, amount));
    }

    List<String> result() {
      return byTime.entrySet().stream()
          .map(
              entry -> entry.getKey() + "=" + entry.getValue().stripTrailingZeros().toPlainString())
          .collect(toList());
    }
  }

  @HiveFunction
  static <T extends Comparable<T>> void smallest(Heap<T> heap, T value, @Default("2") int n) {
    heap.n = n;
    heap.offer(value);
  }

  /** A generic state that cannot travel as its fields. */
  static final class Heap<T extends Comparable<T>> {
    private final PriorityQueue<T> largestFirst = new PriorityQueue<>(Comparator.reverseOrder());
    private int n;

    void offer(T value) {
      largestFirst.add(value);
      if (largestFirst.size() > n) {
        largestFirst.remove();
      }
    }

    void merge(Heap<T> other) {
      other.largestFirst.forEach(this::offer);
    }

    List<T> result() {
      return largestFirst.stream().sorted().collect(toList());
    }

    /** Drains the heap, which is the natural way to list one. */
    Nested.Pair<Integer, List<T>> toPartial() {
      List<T> values = result();
      largestFirst.clear();
      return new Nested.Pair<>(values, n);
    }

    static <T extends Comparable<T>> Heap<T> fromPartial(Nested.Pair<Integer, List<T>> partial) {
      Heap<T> heap = new Heap<>();
      partial.second.forEach(value -> smallest(heap, value, partial.first));
      return heap;
    }
  }

  /** Its state sorts what has no natural order, one level down. */
  @HiveFunction
  static void byLength(Sorted sorted, String text) {
    sorted.inner.texts.add(new Tables.Entry(text, null));
  }

  static final class Sorted {
    Inner inner = new Inner();

    void merge(Sorted other) {
      inner.texts.addAll(other.inner.texts);
    }

    String result() {
      return inner.texts.stream().map(entry -> entry.key).collect(joining(" "));
    }
  }

  static final class Inner {
    TreeSet<Tables.Entry> texts =
        new TreeSet<>(
            Comparator.<Tables.Entry>comparingInt(entry -> entry.key.length())
                .thenComparing(entry -> entry.key));
  }

  /** Holds as many bytes as it is told to, and gives their number. */
  @HiveFunction
  static void hoard(Hoard hoard, int bytes) {
    hoard.blocks.add(new byte[bytes]);
  }

  static final class Hoard {
    final List<byte[]> blocks = new ArrayList<>();

    void merge(Hoard other) {
      blocks.addAll(other.blocks);
    }

    long result() {
      return blocks.stream().mapToLong(block -> block.length).sum();
    }
  }

  private static final AtomicLong UPDATES = new AtomicLong();

  /** Gives the number of rows that any frame of this query has been fed so far. */
  @HiveFunction
  static void updates(Updates state, int run) {
    if (UPDATES.get() >> 32 != run) {
      UPDATES.set((long) run << 32);
    }
    state.count = (int) UPDATES.incrementAndGet();
  }

  static final class Updates {
    int count;

    void merge(Updates other) {
      count = Math.max(count, other.count);
    }

    int result() {
      return count;
    }
  }

  /** The number of partials that the result was merged from. */
  @HiveFunction
  static void partials(Partials partials, long unused) {}

  static final class Partials {
    /** An array, so that the state counts as one that can grow. */
    final int[] count = {1};

    void merge(Partials other) {
      count[0] += other.count[0];
    }

    int result() {
      return count[0];
    }
  }
}
