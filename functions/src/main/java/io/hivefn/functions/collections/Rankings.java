package io.hivefn.functions.collections;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.hivefn.Example;
import io.hivefn.HiveFunction;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Aggregates that pick or order values by another column. */
public final class Rankings {
  private Rankings() {}

  /**
   * Gives the value from the row of a group with the greatest score.
   *
   * @param value what to give
   * @param score what to compare; a row with NULL is left out, and of equal ones any may win
   */
  @HiveFunction
  @Example(
      sql = "SELECT max_by(k, v) FROM (SELECT stack(2, 'a', 1, 'b', 2) AS (k, v)) t",
      result = "b")
  public static <V, S extends Comparable<S>> void maxBy(
      Best<V, S> best, @Nullable V value, S score) {
    best.add(value, score, 1);
  }

  /**
   * Gives the value from the row of a group with the least score.
   *
   * @param value what to give
   * @param score what to compare; a row with NULL is left out, and of equal ones any may win
   */
  @HiveFunction
  @Example(
      sql = "SELECT min_by(k, v) FROM (SELECT stack(2, 'a', 1, 'b', 2) AS (k, v)) t",
      result = "a")
  public static <V, S extends Comparable<S>> void minBy(
      Best<V, S> best, @Nullable V value, S score) {
    best.add(value, score, -1);
  }

  /** The best row so far. Of equal ones the last wins, as on Spark. */
  static final class Best<V, S extends Comparable<S>> {
    @Nullable V value;
    @Nullable S score;

    /** 1 if a greater score is better, and else -1. */
    int direction;

    void add(@Nullable V newValue, S newScore, int newDirection) {
      if (score == null || Integer.signum(score.compareTo(newScore)) != newDirection) {
        value = newValue;
        score = newScore;
        direction = newDirection;
      }
    }

    void merge(Best<V, S> other) {
      add(other.value, requireNonNull(other.score), other.direction);
    }

    @Nullable V result() {
      return value;
    }
  }

  /**
   * Collects the values of a group into an array, in the order of another column.
   *
   * @param value what to collect; NULL is left out
   * @param sortKey ascending, with NULL first; equal keys go by their values
   */
  @HiveFunction
  @Example(
      sql =
          "SELECT collect_sorted(page, t) FROM (SELECT stack(3, 'pay', 30, 'home', 10, 'cart', 20) AS (page, t)) e",
      result = "[\"home\",\"cart\",\"pay\"]")
  public static <V extends Comparable<V>, K extends Comparable<K>> void collectSorted(
      Rows<V, K> rows, V value, @Nullable K sortKey) {
    rows.values.add(value);
    rows.keys.add(sortKey);
  }

  /** All rows so far. Two lists travel faster than one of pairs. */
  static final class Rows<V extends Comparable<V>, K extends Comparable<K>> {
    final List<V> values = new ArrayList<>();
    final List<@Nullable K> keys = new ArrayList<>();

    void merge(Rows<V, K> other) {
      values.addAll(other.values);
      keys.addAll(other.keys);
    }

    List<V> result() {
      return IntStream.range(0, values.size())
          .mapToObj(i -> new Keyed<V, K>(values.get(i), keys.get(i)))
          .sorted(Keyed.order(Comparator.<K>naturalOrder()))
          .map(row -> row.value)
          .collect(toList());
    }
  }

  /**
   * Gives the values of a group's n rows with the greatest scores, the greatest first.
   *
   * <p>It holds only n rows of each group in memory.
   *
   * @param value what to give; NULL is left out
   * @param score what to compare; a row with NULL is left out, and equal ones go by their values
   * @param n how many values to give at most
   */
  @HiveFunction
  @Example(
      sql = "SELECT top_by(k, v, 2) FROM (SELECT stack(3, 'a', 1, 'b', 3, 'c', 2) AS (k, v)) t",
      result = "[\"b\",\"c\"]")
  public static <V extends Comparable<V>, S extends Comparable<S>> void topBy(
      Top<V, S> top, V value, S score, int n) {
    top.add(new Keyed<>(value, score));
  }

  /** The best rows so far. */
  static final class Top<V extends Comparable<V>, S extends Comparable<S>> {
    final transient Comparator<Keyed<V, S>> bestFirst = Keyed.order(Comparator.<S>reverseOrder());
    final PriorityQueue<Keyed<V, S>> worstFirst = new PriorityQueue<>(1, bestFirst.reversed());
    final int n;

    Top(int n) {
      if (n < 0) {
        throw new IllegalArgumentException("n must not be negative, but is " + n);
      }
      this.n = n;
    }

    void add(Keyed<V, S> row) {
      if (worstFirst.size() < n) {
        worstFirst.add(row);
      } else if (n > 0 && bestFirst.compare(row, worstFirst.element()) < 0) {
        worstFirst.remove();
        worstFirst.add(row);
      }
    }

    void merge(Top<V, S> other) {
      other.worstFirst.forEach(this::add);
    }

    List<V> result() {
      return worstFirst.stream().sorted(bestFirst).map(row -> row.value).collect(toList());
    }
  }

  /** A value and what it is ordered by. */
  static final class Keyed<V, K> {
    final V value;
    final @Nullable K key;

    Keyed(V value, @Nullable K key) {
      this.value = value;
      this.key = key;
    }

    static <V extends Comparable<V>, K> Comparator<Keyed<V, K>> order(Comparator<K> keys) {
      Comparator<@Nullable K> nullsFirst = Comparator.nullsFirst(keys);
      return (left, right) -> {
        int byKey = nullsFirst.compare(left.key, right.key);
        return byKey != 0 ? byKey : left.value.compareTo(right.value);
      };
    }
  }
}
