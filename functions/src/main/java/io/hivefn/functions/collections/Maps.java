package io.hivefn.functions.collections;

import io.hivefn.Example;
import io.hivefn.HiveFunction;
import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BinaryOperator;

/** Builds maps from rows. */
public final class Maps {
  private Maps() {}

  /**
   * Collects the keys and values of a group into a map.
   *
   * <p>A row whose key or value is NULL is left out.
   *
   * @param key a value of a primitive type
   * @param value any value; a repeated key keeps its greatest
   */
  @HiveFunction
  @Example(
      sql = "SELECT collect_map(k, v) FROM (SELECT stack(3, 'b', 1, 'a', 2, 'b', 3) AS (k, v)) t",
      result = "{\"a\":2,\"b\":3}")
  public static <K extends Comparable<K>, V extends Comparable<V>> void collectMap(
      Greatest<K, V> greatest, K key, V value) {
    greatest.put(key, value);
  }

  /** The greatest value of each key so far. */
  static final class Greatest<K extends Comparable<K>, V extends Comparable<V>> {
    final Map<K, V> byKey = new TreeMap<>();

    void put(K key, V value) {
      byKey.merge(key, value, BinaryOperator.maxBy(Comparator.<V>naturalOrder()));
    }

    void merge(Greatest<K, V> other) {
      other.byKey.forEach(this::put);
    }

    Map<K, V> result() {
      return byKey;
    }
  }
}
