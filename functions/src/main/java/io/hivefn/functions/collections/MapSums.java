package io.hivefn.functions.collections;

import io.hivefn.Example;
import io.hivefn.HiveFunction;
import io.hivefn.ResultType;
import io.hivefn.TypeOf;
import io.hivefn.functions.arrays.Sums;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Adds up maps, key by key. */
public final class MapSums {
  private MapSums() {}

  /**
   * Adds up the maps of a group, key by key.
   *
   * @param map numbers by key; a NULL value counts as 0
   */
  @HiveFunction
  @Example(
      sql =
          "SELECT map_sum(m) FROM (SELECT explode(array(map('a', 1, 'b', 2), map('a', 10))) AS m) t",
      result = "{\"a\":11,\"b\":2}")
  public static <K extends Comparable<K>> void mapSum(Longs<K> sums, Map<K, @Nullable Long> map) {
    map.forEach((key, value) -> sums.add(key, value == null ? 0 : value));
  }

  @HiveFunction
  public static <K extends Comparable<K>> void mapSum(
      Doubles<K> sums, Map<K, @Nullable Double> map) {
    map.forEach((key, value) -> sums.add(key, value == null ? 0 : value));
  }

  /** A sum of decimals has ten more digits, as with {@code sum}. */
  @HiveFunction
  @ResultType("decimalSums")
  public static <K extends Comparable<K>> void mapSum(
      Decimals<K> sums, Map<K, @Nullable BigDecimal> map) {
    map.forEach((key, value) -> sums.add(key, value == null ? BigDecimal.ZERO : value));
  }

  static String decimalSums(@TypeOf("map") String type) {
    return type.substring(0, type.lastIndexOf("decimal")) + Sums.decimalTypeFor(type) + ">";
  }

  /** The sums so far. */
  static final class Longs<K extends Comparable<K>> {
    final Map<K, Long> byKey = new HashMap<>();

    void add(K key, long value) {
      byKey.merge(key, value, (sum, more) -> Sums.add(sum, more, "map"));
    }

    void merge(Longs<K> other) {
      other.byKey.forEach(this::add);
    }

    /** In the order of the keys. A sum that does not fit its type is an error. */
    Map<K, Long> result() {
      return new TreeMap<>(byKey);
    }
  }

  /** The sums so far. */
  static final class Doubles<K extends Comparable<K>> {
    final Map<K, Double> byKey = new HashMap<>();

    void add(K key, double value) {
      byKey.merge(key, value, Double::sum);
    }

    void merge(Doubles<K> other) {
      other.byKey.forEach(this::add);
    }

    Map<K, Double> result() {
      return new TreeMap<>(byKey);
    }
  }

  /** The sums so far. */
  static final class Decimals<K extends Comparable<K>> {
    final Map<K, BigDecimal> byKey = new HashMap<>();

    void add(K key, BigDecimal value) {
      byKey.merge(key, value, BigDecimal::add);
    }

    void merge(Decimals<K> other) {
      other.byKey.forEach(this::add);
    }

    Object result() {
      return new TreeMap<>(byKey);
    }
  }
}
