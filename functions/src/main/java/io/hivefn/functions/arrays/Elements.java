package io.hivefn.functions.arrays;

import io.hivefn.Example;
import io.hivefn.HiveFunction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Picks from arrays and builds them, as Spark's functions of the same names do. */
public final class Elements {
  private Elements() {}

  /**
   * Gives an array's element at a position, or a map's value for a key.
   *
   * @param array the array
   * @param position from 1, or from -1 at the end
   * @return NULL if the array is too short
   */
  @HiveFunction
  @Example(sql = "element_at(array('a', 'b', 'c'), -1)", result = "c")
  public static <T> @Nullable T elementAt(List<@Nullable T> array, int position) {
    int index = indexOf(position, "position", array);
    return index >= 0 && index < array.size() ? array.get(index) : null;
  }

  /**
   * Gives an array's element at a position, or a map's value for a key.
   *
   * @param map the map
   * @param key the key
   * @return NULL if the map lacks the key
   */
  @HiveFunction
  @Example(sql = "element_at(map('a', 1, 'b', 2), 'b')", result = "2")
  public static <K, V> @Nullable V elementAt(Map<K, @Nullable V> map, K key) {
    return map.get(key);
  }

  /**
   * Gives a run of an array's elements.
   *
   * @param array the array
   * @param start from 1, or from -1 at the end
   * @param length how many elements to give at most
   */
  @HiveFunction
  @Example(sql = "slice(array(1, 2, 3, 4), 2, 2)", result = "[2,3]")
  public static <T> List<@Nullable T> slice(List<@Nullable T> array, int start, int length) {
    int from = indexOf(start, "start", array);
    if (length < 0) {
      throw new IllegalArgumentException("length must not be negative, but is " + length);
    }
    // One by one, so that the other elements are never converted.
    List<@Nullable T> slice = new ArrayList<>();
    for (int i = from; i >= 0 && i < array.size() && slice.size() < length; i++) {
      slice.add(array.get(i));
    }
    return slice;
  }

  private static int indexOf(int position, String name, List<?> array) {
    if (position == 0) {
      throw new IllegalArgumentException(name + " must not be 0: the first element is 1");
    }
    return position > 0 ? position - 1 : array.size() + position;
  }

  /**
   * Joins an array of arrays into one array.
   *
   * @param arrays the arrays; a NULL among them gives NULL
   */
  @HiveFunction
  @Example(sql = "flatten(array(array(1, 2), array(3)))", result = "[1,2,3]")
  public static <T> @Nullable List<@Nullable T> flatten(List<@Nullable List<@Nullable T>> arrays) {
    List<@Nullable T> all = new ArrayList<>();
    for (List<@Nullable T> array : arrays) {
      if (array == null) {
        return null;
      }
      all.addAll(array);
    }
    return all;
  }

  /**
   * Gives an array that holds a value so many times.
   *
   * @param value any value
   * @param count up to 10,000,000; a negative one gives an empty array
   */
  @HiveFunction
  @Example(sql = "array_repeat('ab', 2)", result = "[\"ab\",\"ab\"]")
  public static <T> List<@Nullable T> arrayRepeat(@Nullable T value, int count) {
    return Collections.nCopies(ArrayLimit.checked(Math.max(0, count), "count"), value);
  }

  /**
   * Gives an array without the elements that equal a value.
   *
   * @param array the array
   * @param value what to remove; NULL gives NULL, unless the array is empty
   */
  @HiveFunction(overrides = true)
  @Example(sql = "array_remove(array(1, 2, 1), 1)", result = "[2]")
  public static <T> @Nullable List<@Nullable T> arrayRemove(
      List<@Nullable T> array, @Nullable T value) {
    if (value == null) {
      return array.isEmpty() ? array : null;
    }
    array.removeIf(value::equals);
    return array;
  }

  /**
   * Gives the position, from 1, at which a value first stands in an array.
   *
   * @param array the array
   * @param value what to look for
   * @return 0 if it is not there
   */
  @HiveFunction(overrides = true)
  @Example(sql = "array_position(array('a', 'b', 'b'), 'b')", result = "2")
  public static <T> int arrayPosition(List<@Nullable T> array, T value) {
    return array.indexOf(value) + 1;
  }
}
