package io.hivefn.conformance;

import io.hivefn.HiveFunction;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Functions of arrays, maps, structs and type variables. */
public final class Nested {
  private Nested() {}

  /** A struct with a constructor for none of its fields. */
  static final class Point {
    int x;
    @Nullable String labelText;
  }

  /** A struct with a constructor for all of them, in another order. */
  static final class Pair<A, B> {
    final A first;
    final B second;

    Pair(B secondPart, A f) {
      first = f;
      second = secondPart;
    }
  }

  @HiveFunction
  static <T> boolean has(List<T> items, T item) {
    return items.contains(item);
  }

  @HiveFunction
  static <T> List<T> firstN(List<T> items, int n) {
    return items.subList(0, Math.min(n, items.size()));
  }

  @HiveFunction
  static <T> T same(T value) {
    return value;
  }

  @HiveFunction
  @SafeVarargs
  static <T extends Comparable<? super T>> T largest(T first, T... more) {
    T largest = first;
    for (T each : more) {
      largest = each.compareTo(largest) > 0 ? each : largest;
    }
    return largest;
  }

  @HiveFunction
  static <A, B> Pair<B, A> swapped(Pair<A, B> pair) {
    return new Pair<>(pair.first, pair.second);
  }

  @HiveFunction
  static Point moved(Point point) {
    point.x++;
    return point;
  }

  @HiveFunction
  static Set<String> asSet(Set<String> values) {
    return values;
  }

  @HiveFunction
  static double total(double[] values) {
    return Arrays.stream(values).sum();
  }

  @HiveFunction
  static String shown(Map<String, ? extends Collection<LocalDate>> days) {
    return new TreeMap<>(days).toString();
  }

  @HiveFunction
  static Map<Integer, Point[]> grouped(Point[] points) {
    return Collections.singletonMap(points.length, points);
  }

  @HiveFunction
  static Map<String, Long> mapOf(String key, long value) {
    return Collections.singletonMap(key, value);
  }

  @HiveFunction
  static @Nullable Long valueAt(Map<String, Long> map, String key) {
    return map.get(key);
  }

  /** Each array of primitives goes out again as it came, or as one of another kind. */
  @HiveFunction
  static Primitives primitivesOf(int[] whole, float[] real, boolean[] truth) {
    return new Primitives(whole, real, truth);
  }

  static final class Primitives {
    final int[] whole;
    final short[] narrow;
    final float[] real;
    final double[] wide;
    final boolean[] truth;

    Primitives(int[] whole, float[] real, boolean[] truth) {
      this.whole = whole;
      this.real = real;
      this.truth = truth;
      narrow = new short[] {(short) whole.length};
      wide = Arrays.stream(whole).asDoubleStream().toArray();
    }
  }

  /** Changes all its arguments, which must not show in the next row. */
  @HiveFunction
  static String drained(List<Long> list, Set<Long> set, Map<String, Long> map) {
    String before = list + " " + set + " " + map;
    list.add(0L);
    set.removeIf(value -> value != null && value % 2 == 1);
    map.replaceAll((key, value) -> 0L);
    return before + " " + list + " " + set + " " + map;
  }

  /** Looks up two keys, and then shows the whole map. */
  @HiveFunction
  static String textsAt(Map<String, String> map, String key) {
    return map.get(key)
        + " "
        + map.getOrDefault("dark", "none")
        + " "
        + map.containsKey("Dark")
        + " "
        + map.remove("LIGHT")
        + " "
        + map;
  }
}
