package io.hivefn.functions.arrays;

import io.hivefn.Example;
import io.hivefn.HiveFunction;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds maps and takes them apart, as Spark's functions of the same names do. */
public final class Entries {
  private Entries() {}

  /**
   * Joins maps into one.
   *
   * @param maps the maps; a key that two of them have is an error
   */
  @HiveFunction
  @SafeVarargs
  @Example(sql = "map_concat(map('a', 1), map('b', 2))", result = "{\"a\":1,\"b\":2}")
  public static <K, V> Map<K, @Nullable V> mapConcat(Map<K, @Nullable V>... maps) {
    Map<K, @Nullable V> all = maps.length == 0 ? new LinkedHashMap<>() : maps[0];
    for (int i = 1; i < maps.length; i++) {
      maps[i].forEach((key, value) -> putNew(all, key, value, "maps"));
    }
    return all;
  }

  /**
   * Makes a map of an array of keys and an array of values.
   *
   * @param keys none may be NULL or repeated
   * @param values one for each key
   */
  @HiveFunction
  @Example(sql = "map_from_arrays(array('a', 'b'), array(1, 2))", result = "{\"a\":1,\"b\":2}")
  public static <K, V> Map<K, @Nullable V> mapFromArrays(
      List<@Nullable K> keys, List<@Nullable V> values) {
    if (keys.size() != values.size()) {
      throw new IllegalArgumentException(
          "keys has " + keys.size() + " elements, but values has " + values.size());
    }
    Map<K, @Nullable V> map = new LinkedHashMap<>();
    for (int i = 0; i < keys.size(); i++) {
      putNew(map, keys.get(i), values.get(i), "keys");
    }
    return map;
  }

  private static <K, V> void putNew(
      Map<K, @Nullable V> map, @Nullable K key, @Nullable V value, String argument) {
    if (key == null) {
      throw new IllegalArgumentException("a key in " + argument + " is NULL");
    }
    int before = map.size();
    map.put(key, value);
    if (map.size() == before) {
      throw new IllegalArgumentException("the key " + key + " is in " + argument + " twice");
    }
  }

  /**
   * Gives a map's entries as an array of structs.
   *
   * @param map the map
   */
  @HiveFunction
  @Example(sql = "map_entries(map('a', 1))", result = "[{\"key\":\"a\",\"value\":1}]")
  public static <K, V> Set<Map.Entry<K, @Nullable V>> mapEntries(Map<K, @Nullable V> map) {
    return map.entrySet();
  }

  /**
   * Tells whether a map has a key, even with a NULL value.
   *
   * @param map the map
   * @param key the key
   */
  @HiveFunction
  @Example(sql = "map_contains_key(map('a', 1), 'b')", result = "false")
  public static <K, V> boolean mapContainsKey(Map<K, @Nullable V> map, K key) {
    return map.containsKey(key);
  }
}
