package io.hivefn.functions.collections;

import static java.util.stream.Collectors.toList;

import io.hivefn.Example;
import io.hivefn.HiveFunction;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Counts how often values occur. */
public final class Frequencies {
  private Frequencies() {}

  /**
   * Counts how often each value occurs in an array.
   *
   * @param array values of a primitive type; NULL elements are left out
   * @return a map from each value to its count
   */
  @HiveFunction
  @Example(sql = "array_frequency(array('a', 'b', 'a'))", result = "{\"a\":2,\"b\":1}")
  public static <T> Map<T, Integer> arrayFrequency(List<@Nullable T> array) {
    Map<T, Integer> counts = new LinkedHashMap<>();
    array.stream().filter(Objects::nonNull).forEach(value -> counts.merge(value, 1, Integer::sum));
    return counts;
  }

  /**
   * Gives the most frequent values of a group with their exact counts.
   *
   * <p>Every distinct value of a group is held in memory.
   *
   * @param value what to count; NULL is left out
   * @param n how many values to give at most
   */
  @HiveFunction
  @Example(
      sql = "SELECT top_n(x, 2) FROM (SELECT explode(array(7, 5, 7, 3)) AS x) t",
      result = "[{\"value\":7,\"count\":2},{\"value\":3,\"count\":1}]")
  public static <T extends Comparable<T>> void topN(Counts<T> counts, T value, int n) {
    if (n < 0) {
      throw new IllegalArgumentException("n must not be negative, but is " + n);
    }
    counts.n = Math.max(counts.n, n);
    counts.byValue.merge(value, 1L, Long::sum);
  }

  /** The count of every value so far. */
  static final class Counts<T extends Comparable<T>> {
    final Map<T, Long> byValue = new HashMap<>();
    int n;

    void merge(Counts<T> other) {
      n = Math.max(n, other.n);
      other.byValue.forEach((value, count) -> byValue.merge(value, count, Long::sum));
    }

    /** The most frequent first, and ties in the order of their values. */
    List<Frequency<T>> result() {
      return byValue.entrySet().stream()
          .sorted(
              Map.Entry.<T, Long>comparingByValue()
                  .reversed()
                  .thenComparing(Map.Entry.comparingByKey()))
          .limit(n)
          .map(entry -> new Frequency<>(entry.getKey(), entry.getValue()))
          .collect(toList());
    }
  }

  /** A value and how often it occurs. */
  static final class Frequency<T> {
    /** The value. */
    final T value;

    /** How many rows have it. */
    final long count;

    Frequency(T value, long count) {
      this.value = value;
      this.count = count;
    }
  }
}
